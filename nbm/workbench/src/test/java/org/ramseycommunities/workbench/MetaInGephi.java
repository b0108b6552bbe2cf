package org.ramseycommunities.workbench;

import static org.ramseycommunities.workbench.MetaScreen.cell;
import static org.ramseycommunities.workbench.MetaScreen.label;
import static org.ramseycommunities.workbench.MetaScreen.open;
import static org.ramseycommunities.workbench.MetaScreen.pick;
import static org.ramseycommunities.workbench.MetaScreen.see;
import static org.ramseycommunities.workbench.MetaScreen.slide;
import static org.ramseycommunities.workbench.MetaScreen.turnTo;

import java.awt.Container;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JTable;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.Node;
import org.gephi.statistics.api.StatisticsController;
import org.gephi.statistics.spi.Statistics;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.meta.Response;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.AppliedDetection;
import org.ramseycommunities.workspace.Workspaces;

/** The meta-network window and the statistic. */
public final class MetaInGephi extends GephiCase {
    public MetaInGephi(String name) {
        super(name);
    }

    public void testFiguresFollowTheSliderAndTheGraph() {
        Graph graph = drawPath();
        Container window = open();
        // On a tree, two nodes at distance d have the correlation x^d.
        see(window, "Q = 0.167 Q∞⁺ = -0.029 Q∞ = 0.227 (baseline 0.242)");
        turnTo(window, "Susceptibility");
        assertEquals(0.5625, (Double) cell(window, "Pairs", 1, 2), 1e-9);
        slide(window, 20);
        see(window, "x = 0.2 ");
        assertEquals(0.144, (Double) cell(window, "Pairs", 1, 2), 1e-9);
        assertEquals(1 / 0.144, (Double) cell(window, "Pairs", 1, 3), 1e-6);
        graph.getNode("3").setAttribute("side", null);
        see(window, "Left out: 1 node");
        graph.clearEdges();
        see(window, "no edges");
    }

    public void testStartsOnTheDetectionRanksAndOpensAWorkspace() {
        label(draw(barbell()), node -> "team " + node / 5);
        AppliedDetection.run(Workspaces.current().orElseThrow(), Detectors.SBM, Settings.DEFAULTS, Run.seeded(1));
        Container window = open();
        see(window, "2 communities of 20 nodes");
        pick(window, "partition", 0);
        see(window, "4 communities of 20 nodes");
        turnTo(window, "Network");
        JTable communities = Screen.control(window, JTable.class, "Communities");
        Screen.run(() -> communities.setRowSelectionInterval(2, 2));
        assertEquals("team 3", cell(window, "Ranking", 0, 0).toString());
        Screen.waitUntil("the nodes to be selected", () -> {
            // The Graph window can select only nodes that it has drawn, and this test is quicker than its next frame.
            boolean selected = selectedIds().equals(Set.of("10", "11", "12", "13", "14"));
            if (!selected) {
                communities.clearSelection();
                communities.setRowSelectionInterval(2, 2);
            }
            return selected;
        });
        Screen.press(window, "Open as Workspace");
        Screen.waitUntil("the new workspace", () -> graph().getNodeCount() == 4);
        assertEquals(6, graph().getEdgeCount());
        assertEquals(10, graph().getNode("0").getAttribute("edges_inside"));
    }

    public void testASlowResultIsMarkedOutOfDateAndSettingsAreSaved() throws IOException {
        Graph graph = draw(barbell());
        label(graph, node -> "half " + node / 10);
        Container window = open();
        see(window, "with 91 edges");
        pick(window, "response", Response.SAMPLED.ordinal());
        see(window, "±");
        graph.removeNode(graph.getNode("0"));
        see(window, "Out of date");
        Screen.press(window, "Refresh");
        see(window, "with 82 edges");
        pick(window, "response", Response.BLOCKS.ordinal());
        slide(window, 110);
        see(window, "approximate");
        slide(window, 30);
        turnTo(window, "Shortcuts");
        Screen.press(window, "Set");
        see(window, "of the threshold");
        saveAndReopen();
        see(window, "x = 0.3 ");
        see(window, "of the threshold");
        JComboBox<?> response = Screen.control(window, JComboBox.class, "response");
        assertEquals(Response.BLOCKS, Screen.onSwing(response::getSelectedItem));
        closeProject();
        see(window, "Open a graph");
    }

    public void testTheStatisticReportsOnAColumn() {
        drawPath();
        Statistics statistics = statistics("Path modularity");
        Lookup.getDefault().lookup(StatisticsController.class).execute(statistics);
        assertTrue(statistics.getReport(), statistics.getReport().contains("has Q∞⁺ = -0.029"));
    }

    private static Graph drawPath() {
        Graph graph = draw(new EdgeList.Builder(4, 3).link(0, 1).link(1, 2).link(2, 3).build());
        label(graph, node -> node < 2 ? "left" : "right");
        return graph;
    }

    private static Set<Object> selectedIds() throws ReflectiveOperationException {
        Class<?> type = Lookup.getDefault().lookup(ClassLoader.class)
                .loadClass("org.gephi.visualization.api.VisualizationController");
        return ((List<?>) type.getMethod("getSelectedNodes").invoke(Lookup.getDefault().lookup(type))).stream()
                .map(node -> ((Node) node).getId()).collect(Collectors.toSet());
    }
}
