package org.ramseycommunities.engine.generate;

import java.util.Arrays;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;

/** Neighbour lists that grow, all in one array. A list that is full moves to the end, with twice the room. */
final class GrowingGraph {
    private static final int FIRST_ROOM = 4;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** Each node's start in the pool and its degree, side by side so that one cache miss brings both. */
    private final int[] lists;
    private int[] pool;
    private int used;
    private int edgeCount;

    /** Starts with room for {@code nodes} nodes, and a link between the first two. */
    GrowingGraph(int nodes, double expectedEdges) {
        lists = new int[2 * nodes];
        pool = new int[(int) Math.min(LARGEST_ARRAY, 4 * expectedEdges + 2 * FIRST_ROOM)];
        link(0, 1);
    }

    int degree(int node) {
        return lists[2 * node + 1];
    }

    int neighbour(int node, int index) {
        return pool[lists[2 * node] + index];
    }

    int randomNeighbour(int node, Rng rng) {
        return neighbour(node, rng.nextInt(degree(node)));
    }

    void link(int one, int other) {
        append(one, other);
        append(other, one);
        edgeCount++;
    }

    /** Puts the new node {@code middle} into the link between {@code one} and {@code other}. */
    void split(int one, int other, int middle) {
        replace(one, other, middle);
        replace(other, one, middle);
        append(middle, one);
        append(middle, other);
        edgeCount++;
    }

    /** The edges in the order in which their younger ends were born. */
    EdgeList toEdgeList() {
        int nodes = lists.length / 2;
        EdgeList.Builder edges = new EdgeList.Builder(nodes, edgeCount);
        for (int node = 0; node < nodes; node++) {
            int end = lists[2 * node] + degree(node);
            for (int i = lists[2 * node]; i < end; i++) {
                if (pool[i] < node) {
                    edges.link(node, pool[i]);
                }
            }
        }
        return edges.build();
    }

    private void replace(int node, int old, int replacement) {
        int position = lists[2 * node];
        while (pool[position] != old) {
            position++;
        }
        pool[position] = replacement;
    }

    private void append(int node, int neighbour) {
        int degree = lists[2 * node + 1]++;
        if (degree == 0 || degree >= FIRST_ROOM && (degree & degree - 1) == 0) {
            move(node, degree, Math.max(FIRST_ROOM, 2 * degree));
        }
        pool[lists[2 * node] + degree] = neighbour;
    }

    private void move(int node, int degree, int room) {
        if (room > pool.length - used) {
            // A length past the limit fails as a full heap does.
            pool = Arrays.copyOf(pool, (int) Math.min(Integer.MAX_VALUE, used * 3L / 2 + room));
        }
        System.arraycopy(pool, lists[2 * node], pool, used, degree);
        lists[2 * node] = used;
        used += room;
    }
}
