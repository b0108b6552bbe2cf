package org.ramseycommunities.engine.detect.multilevel;

/** Numbers the nodes so that neighbours lie close in memory. On a large graph the search mostly waits for memory. */
final class Places {
    /** Smaller graphs fit in the processor's cache as they are. */
    private static final int WORTHWHILE_NODES = 30_000;

    private Places() {
    }

    static boolean worthwhile(int nodeCount) {
        return nodeCount >= WORTHWHILE_NODES;
    }

    /**
     * Each node's place. Nodes are ranked by falling degree, each hangs below the neighbour ranked next above it, and
     * every subtree gets adjacent places.
     */
    static int[] of(Links links) {
        int count = links.starts.length - 1;
        if (!worthwhile(count)) {
            return Labels.distinct(count);
        }
        int[] ranked = byFallingDegree(links, count);
        int[] rankOf = Labels.inverse(ranked);
        int[] parents = new int[count];
        for (int node = 0; node < count; node++) {
            int own = rankOf[node];
            int parent = -1;
            for (int i = links.starts[node]; i < links.starts[node + 1]; i++) {
                int rank = rankOf[links.targets[i]];
                parent = Math.max(parent, rank < own ? rank : -1);
            }
            parents[own] = parent < 0 ? own : parent;
        }
        int[] descendants = new int[count];
        for (int rank = count - 1; rank >= 0; rank--) {
            descendants[parents[rank]] += parents[rank] == rank ? 0 : descendants[rank] + 1;
        }
        int[] places = new int[count];
        int nextRoot = 0;
        for (int node = 0; node < count; node++) {
            if (parents[rankOf[node]] == rankOf[node]) {
                places[node] = nextRoot;
                nextRoot += descendants[rankOf[node]] + 1;
            }
        }
        int[] nextChild = new int[count];
        for (int rank = 0; rank < count; rank++) {
            if (parents[rank] != rank) {
                places[ranked[rank]] = nextChild[parents[rank]];
                nextChild[parents[rank]] += descendants[rank] + 1;
            }
            nextChild[rank] = places[ranked[rank]] + 1;
        }
        return places;
    }

    private static int[] byFallingDegree(Links links, int count) {
        int largest = 0;
        for (int node = 0; node < count; node++) {
            largest = Math.max(largest, links.end(node) - links.start(node));
        }
        int[] shortfalls = new int[count];
        for (int node = 0; node < count; node++) {
            shortfalls[node] = largest - (links.end(node) - links.start(node));
        }
        return Labels.sortedNodes(shortfalls, new int[largest + 3]);
    }
}
