package org.ramseycommunities.engine.detect.multilevel;

import java.util.function.IntToDoubleFunction;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;

/**
 * Rows of weighted targets in flat arrays, in any order and perhaps repeated. Weights are floats: they guide the search
 * only, and rounding them hides the last digits, in which a graph differs from a rescaled copy of it. Immutable.
 */
public final class Links {
    final int[] starts;
    final int[] targets;
    final float[] weights;

    Links(int[] starts, int[] targets, float[] weights) {
        this.starts = starts;
        this.targets = targets;
        this.weights = weights;
    }

    /**
     * A graph's edges without loops, each weight times the rate of its source. A directed edge counts half at each end,
     * because a move depends only on the sum of both directions.
     */
    public static Links of(Graph graph, IntToDoubleFunction rate) {
        Adjacency out = graph.out();
        Adjacency in = graph.in();
        boolean directed = graph.isDirected();
        int[] starts = new int[graph.nodeCount() + 1];
        int[] targets = new int[directed ? 2 * out.size() : out.size()];
        float[] weights = new float[targets.length];
        int size = 0;
        for (int node = 0; node < graph.nodeCount(); node++) {
            double ownRate = rate.applyAsDouble(node) * (directed ? 0.5 : 1);
            for (int i = out.start(node); i < out.end(node); i++) {
                targets[size] = out.neighbour(i);
                weights[size++] = positive(ownRate * out.weight(i));
            }
            for (int i = in.start(node); directed && i < in.end(node); i++) {
                targets[size] = in.neighbour(i);
                weights[size++] = positive(rate.applyAsDouble(in.neighbour(i)) * 0.5 * in.weight(i));
            }
            starts[node + 1] = size;
        }
        return new Links(starts, targets, weights);
    }

    /** One link of weight 1 from each row to its target. */
    static Links oneEach(int[] targets) {
        int[] starts = new int[targets.length + 1];
        float[] weights = new float[targets.length];
        for (int row = 0; row < targets.length; row++) {
            starts[row + 1] = row + 1;
            weights[row] = 1;
        }
        return new Links(starts, targets, weights);
    }

    /** These links between nodes, with each node renumbered to its place. */
    Links rearranged(int[] placeOf) {
        int[] newStarts = new int[starts.length];
        for (int node = 0; node < placeOf.length; node++) {
            newStarts[placeOf[node] + 1] = starts[node + 1] - starts[node];
        }
        for (int place = 0; place < placeOf.length; place++) {
            newStarts[place + 1] += newStarts[place];
        }
        int[] newTargets = new int[targets.length];
        float[] newWeights = new float[targets.length];
        for (int node = 0; node < placeOf.length; node++) {
            int shift = newStarts[placeOf[node]] - starts[node];
            for (int i = starts[node]; i < starts[node + 1]; i++) {
                newTargets[i + shift] = placeOf[targets[i]];
                newWeights[i + shift] = weights[i];
            }
        }
        return new Links(newStarts, newTargets, newWeights);
    }

    public int start(int row) {
        return starts[row];
    }

    public int end(int row) {
        return starts[row + 1];
    }

    public int target(int position) {
        return targets[position];
    }

    public float weight(int position) {
        return weights[position];
    }

    /** {@link Tally} takes a sum of zero to mean that nothing was added. */
    private static float positive(double weight) {
        return weight < Float.MIN_NORMAL ? Float.MIN_NORMAL : (float) weight;
    }
}
