package org.ramseycommunities.engine.meta.response;

import java.util.Arrays;
import org.ramseycommunities.engine.meta.algebra.SparseMatrix;

/**
 * Counts the walks between communities one length at a time: P_r, divided by rho^r to stay in range. The walks are the
 * graph's own non-backtracking ones, or those expected of its block model.
 */
final class Walks {
    /** Sources walked side by side: a node's values fill one cache line, and its sums stay in registers. */
    static final int LANES = 8;

    private final SparseMatrix steps;
    private final int[] firstNodes;
    private final int[] sizes;
    private final boolean nonBacktracking;
    private final double shrink;

    private Walks(SparseMatrix steps, int[] firstNodes, int[] sizes, boolean nonBacktracking, double radius) {
        this.steps = steps;
        this.firstNodes = firstNodes;
        this.sizes = sizes;
        this.nonBacktracking = nonBacktracking;
        shrink = 1 / radius;
    }

    static Walks nonBacktracking(GroupedGraph graph, double radius) {
        int[] firstNodes = graph.firstNodes();
        int[] sizes = new int[firstNodes.length - 1];
        Arrays.setAll(sizes, community -> firstNodes[community + 1] - firstNodes[community]);
        return new Walks(graph.links(), firstNodes, sizes, true, radius);
    }

    /** One node stands for each community, and {@code edgeEnds} is B. */
    static Walks betweenBlocks(SparseMatrix edgeEnds, int[] sizes, double radius) {
        return new Walks(edgeEnds, GroupedGraph.identity(sizes.length + 1), sizes, false, radius);
    }

    int communityCount() {
        return sizes.length;
    }

    int size(int community) {
        return sizes[community];
    }

    /** The walks of one length from {@link #LANES} sources. Not thread-safe. */
    final class Front {
        private final double[] arrivals = new double[sizes.length * LANES];
        private double[] current = new double[steps.size() * LANES];
        private double[] previous = new double[current.length];
        private int length;

        /** Starts at length 0. Each node has its community's weights, at {@code community * LANES + lane}. */
        void start(double[] weights) {
            length = 0;
            Arrays.fill(previous, 0);
            for (int community = 0; community < sizes.length; community++) {
                for (int node = firstNodes[community]; node < firstNodes[community + 1]; node++) {
                    System.arraycopy(weights, community * LANES, current, node * LANES, LANES);
                }
                for (int i = community * LANES; i < (community + 1) * LANES; i++) {
                    arrivals[i] = weights[i] * sizes[community];
                }
            }
        }

        /** The weight of the walks of the present length that end in a community. */
        double arrivals(int community, int lane) {
            return arrivals[community * LANES + lane];
        }

        void advance() {
            length++;
            Arrays.fill(arrivals, 0);
            for (int community = 0; community < sizes.length; community++) {
                for (int node = firstNodes[community]; node < firstNodes[community + 1]; node++) {
                    advance(node, community);
                }
            }
            double[] newest = previous;
            previous = current;
            current = newest;
        }

        /** Y_r = A Y_(r-1) - (D - 1) Y_(r-2), with D for D - 1 at r = 2. It overwrites Y_(r-2). */
        private void advance(int node, int community) {
            double[] from = current;
            double sum0 = 0;
            double sum1 = 0;
            double sum2 = 0;
            double sum3 = 0;
            double sum4 = 0;
            double sum5 = 0;
            double sum6 = 0;
            double sum7 = 0;
            for (int i = steps.start(node), end = steps.end(node); i < end; i++) {
                int at = steps.column(i) * LANES;
                double value = steps.value(i);
                sum0 += value * from[at];
                sum1 += value * from[at + 1];
                sum2 += value * from[at + 2];
                sum3 += value * from[at + 3];
                sum4 += value * from[at + 4];
                sum5 += value * from[at + 5];
                sum6 += value * from[at + 6];
                sum7 += value * from[at + 7];
            }
            double back = nonBacktracking ? (steps.entryCount(node) - (length == 2 ? 0 : 1)) * shrink : 0;
            double share = nonBacktracking ? 1 : 1.0 / sizes[community];
            int own = node * LANES;
            int total = community * LANES;
            store(own, total, sum0, back, share);
            store(own + 1, total + 1, sum1, back, share);
            store(own + 2, total + 2, sum2, back, share);
            store(own + 3, total + 3, sum3, back, share);
            store(own + 4, total + 4, sum4, back, share);
            store(own + 5, total + 5, sum5, back, share);
            store(own + 6, total + 6, sum6, back, share);
            store(own + 7, total + 7, sum7, back, share);
        }

        private void store(int own, int total, double sum, double back, double share) {
            double walks = (sum - back * previous[own]) * shrink;
            previous[own] = walks * share;
            arrivals[total] += walks;
        }
    }
}
