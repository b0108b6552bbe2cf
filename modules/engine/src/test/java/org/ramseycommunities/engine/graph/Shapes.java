package org.ramseycommunities.engine.graph;

import java.util.stream.IntStream;

/** Small networks whose communities are known. */
public final class Shapes {
    private Shapes() {
    }

    /** Cliques numbered one after another, each joined to the next by one edge, and then some isolated nodes. */
    public static EdgeList cliqueChain(int cliques, int size, int isolated) {
        EdgeList.Builder edges = new EdgeList.Builder(cliques * size + isolated, 0);
        for (int node = 1; node < cliques * size; node++) {
            for (int other = Math.min(node - 1, node / size * size); other < node; other++) {
                edges.link(other, node);
            }
        }
        return edges.build();
    }

    /** Two 10-cliques joined by one edge. */
    public static EdgeList barbell() {
        return cliqueChain(2, 10, 0);
    }

    public static EdgeList completeBipartite(int sideSize) {
        EdgeList.Builder edges = new EdgeList.Builder(2 * sideSize, 0);
        for (int pair = 0; pair < sideSize * sideSize; pair++) {
            edges.link(pair / sideSize, sideSize + pair % sideSize);
        }
        return edges.build();
    }

    /** Groups of consecutive nodes. */
    public static Partition consecutive(int groups, int size) {
        return Partition.of(IntStream.range(0, groups * size).map(node -> node / size).toArray());
    }
}
