package org.ramseycommunities.engine.detect.multilevel;

import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.run.Rng;

/** Graphs whose groups are runs of consecutive nodes. */
public final class Planted {
    private Planted() {
    }

    /** Random edges, of which the share {@code mixing} ignores the groups. */
    public static EdgeList sparseGroups(int groups, int size, int degree, double mixing) {
        Rng rng = new Rng(1);
        int nodeCount = groups * size;
        EdgeList.Builder drawn = new EdgeList.Builder(nodeCount, 0);
        for (int left = nodeCount * degree / 2; left > 0; left--) {
            int node = rng.nextInt(nodeCount);
            int partner = rng.nextDouble() < mixing ? rng.nextInt(nodeCount) : node / size * size + rng.nextInt(size);
            drawn.link(node, partner);
        }
        EdgeList.Builder simple = new EdgeList.Builder(nodeCount, 0);
        EdgeRules.SIMPLE.apply(drawn.build()).graph().forEachEdge(simple::link);
        return simple.build();
    }

    /** The complete graph on 20 nodes, with weight 20 inside each half and 1 across. */
    public static EdgeList heavyHalves() {
        EdgeList.Builder edges = new EdgeList.Builder(20, 0);
        for (int node = 0; node < 20; node++) {
            for (int other = 0; other < node; other++) {
                edges.link(node, other, node / 10 == other / 10 ? 20 : 1);
            }
        }
        return edges.build();
    }
}
