package org.ramseycommunities.cli.files;

import java.util.BitSet;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.generate.Positions;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Snapshot;

/** Gives a network's nodes seeded positions in its workspace. */
final class Layout {
    /** Up to this size, every method's groups are shown on the same layout. */
    private static final int MOST_EDGES_UNTHINNED = 20_000;
    private static final double PULLS_BETWEEN_PER_INSIDE = 0.03;

    private Layout() {
    }

    static void byStructure(Network network, Run run) {
        place(network, network.edges(), run);
    }

    /** In a large network, only a sample of the edges between dense groups pulls: all would make it one tangle. */
    static void byGroup(Network network, Detection detection, Run run) {
        EdgeList edges = network.edges();
        if (edges.size() <= MOST_EDGES_UNTHINNED || !detection.isDense()) {
            byStructure(network, run);
            return;
        }
        Partition groups = detection.partition();
        BitSet held = new BitSet();
        int inside = 0;
        for (int edge = 0; edge < edges.size(); edge++) {
            if (isInside(edges, edge, groups)) {
                held.set(edges.source(edge));
                held.set(edges.target(edge));
                inside++;
            }
        }
        double share = PULLS_BETWEEN_PER_INSIDE * inside / Math.max(edges.size() - inside, 1);
        Rng rng = run.newRng();
        EdgeList.Builder pulling = new EdgeList.Builder(edges.nodeCount(), edges.size());
        for (int edge = 0; edge < edges.size(); edge++) {
            int source = edges.source(edge);
            int target = edges.target(edge);
            // A node without an edge inside its group would drift off.
            if (isInside(edges, edge, groups) || !held.get(source) || !held.get(target) || rng.nextDouble() < share) {
                pulling.link(source, target);
            }
        }
        place(network, pulling.build(), run);
    }

    private static boolean isInside(EdgeList edges, int edge, Partition groups) {
        return groups.groupOf(edges.source(edge)) == groups.groupOf(edges.target(edge));
    }

    /** Gephi takes longer to build its graph than the layout takes, so the two run side by side. */
    private static void place(Network network, EdgeList edges, Run run) {
        Positions positions = run.silent().map(2, (task, unused) -> {
            if (task == 0) {
                return Positions.of(edges, run);
            }
            network.inGephi();
            return null;
        }).get(0);
        Snapshot nodes = network.inGephi();
        for (int node = 0; node < nodes.nodeCount(); node++) {
            nodes.node(node).setPosition(positions.x(node), positions.y(node));
        }
        // Gephi's exporters, which come next, do not tell how far they are.
        run.progress(0);
    }
}
