package org.ramseycommunities.branding;

import java.awt.Color;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.gephi.graph.api.Node;
import org.gephi.visualization.VizController;
import org.ramseycommunities.engine.generate.Positions;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.files.GephiImport;
import org.ramseycommunities.workspace.Snapshot;

/** Makes a graph that was just read fit to look at, since the workbench has no Layout or Appearance panel. */
final class FirstLook {
    /** The distance between neighbours after spreading, in widths of a node. */
    private static final double ROOM_PER_NODE = 4;

    private FirstLook() {
    }

    static void apply(Snapshot graph, Run run) {
        Node[] nodes = IntStream.range(0, graph.nodeCount()).mapToObj(graph::node).toArray(Node[]::new);
        // Gephi's black cannot be seen in the dark theme.
        Arrays.stream(nodes).filter(node -> node.r() + node.g() + node.b() == 0)
                .forEach(node -> node.setColor(Color.GRAY));
        if (GephiImport.gavePositions(graph)) {
            spread(nodes);
            return;
        }
        Positions positions = Positions.of(graph.edges(), run);
        for (int node = 0; node < nodes.length; node++) {
            nodes[node].setPosition(positions.x(node), positions.y(node));
        }
    }

    /** Other programs lay out in a unit square, where Gephi's nodes would all cover each other. */
    private static void spread(Node[] nodes) {
        DoubleSummaryStatistics xs = Arrays.stream(nodes).mapToDouble(Node::x).summaryStatistics();
        DoubleSummaryStatistics ys = Arrays.stream(nodes).mapToDouble(Node::y).summaryStatistics();
        double side = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
        double covered = 2 * Math.sqrt(Arrays.stream(nodes).mapToDouble(node -> node.size() * node.size()).sum());
        if (side > 0 && side < covered) {
            float factor = (float) (ROOM_PER_NODE * covered / side);
            Arrays.stream(nodes).forEach(node -> node.setPosition(factor * node.x(), factor * node.y()));
        }
    }

    /** By reflection, because the camera's interface extends JOGL's, which is not in Maven Central to compile with. */
    static void bringIntoView() {
        try {
            Object camera = VizController.getInstance().getGraphIO();
            camera.getClass().getMethod("centerOnGraph").invoke(camera);
        } catch (ReflectiveOperationException noView) {
            Logger.getLogger(FirstLook.class.getName()).log(Level.INFO, "The Graph window is not ready", noView);
        }
    }
}
