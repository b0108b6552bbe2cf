package org.ramseycommunities.engine.meta.response;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.meta.algebra.SparseMatrix;

/**
 * An undirected graph without its loops, renumbered by community and then by degree. Walks then stay in the cache, and
 * the processor can predict the length of each node's loop.
 */
public final class GroupedGraph {
    private final SparseMatrix links;
    private final int[] firstNodes;

    public GroupedGraph(Graph graph, Partition partition) {
        Adjacency adjacency = graph.out();
        int nodeCount = graph.nodeCount();
        int[] byDegree = sort(identity(nodeCount), adjacency::neighbourCount, new int[nodeCount + 1]);
        firstNodes = new int[partition.groupCount() + 1];
        int[] order = sort(byDegree, partition::groupOf, firstNodes);
        int[] newNumbers = new int[nodeCount];
        for (int node = 0; node < nodeCount; node++) {
            newNumbers[order[node]] = node;
        }
        int[] starts = new int[nodeCount + 1];
        int[] neighbours = new int[adjacency.size()];
        int count = 0;
        for (int node = 0; node < nodeCount; node++) {
            for (int i = adjacency.start(order[node]); i < adjacency.end(order[node]); i++) {
                neighbours[count++] = newNumbers[adjacency.neighbour(i)];
            }
            starts[node + 1] = count;
        }
        links = new SparseMatrix(starts, neighbours, null);
    }

    SparseMatrix links() {
        return links;
    }

    /** Each community's first node, and last the number of nodes. */
    int[] firstNodes() {
        return firstNodes;
    }

    static int[] identity(int size) {
        int[] numbers = new int[size];
        Arrays.setAll(numbers, number -> number);
        return numbers;
    }

    /** A stable counting sort, which leaves in {@code starts} the place where each key begins. */
    static int[] sort(int[] items, IntUnaryOperator key, int[] starts) {
        int[] keys = new int[items.length];
        for (int i = 0; i < items.length; i++) {
            keys[i] = key.applyAsInt(items[i]);
            starts[keys[i] + 1]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        int[] next = starts.clone();
        int[] sorted = new int[items.length];
        for (int i = 0; i < items.length; i++) {
            sorted[next[keys[i]]++] = items[i];
        }
        return sorted;
    }
}
