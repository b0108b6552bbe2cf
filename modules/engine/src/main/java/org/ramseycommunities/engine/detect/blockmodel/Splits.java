package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;

/** Rough ways to cut every group in two. Each suggests a kind of pattern; sweeps and merges then test it. */
final class Splits {
    private Splits() {
    }

    /** Low degree from high, which finds cores and peripheries, or in a directed graph senders and receivers. */
    static Labels byDegree(Units nodes, Labels groups, int side) {
        float[] values = new float[nodes.count];
        for (int node = 0; node < nodes.count; node++) {
            values[node] = -1f / (1 + nodes.volumes[node << nodes.sideBits | side]);
        }
        return atMeans(groups, values);
    }

    /** Neighbours on opposite sides as far as possible, which finds bipartite patterns. */
    static Labels byAlternation(Units nodes, Labels groups, Rng rng) {
        int[] groupOf = groups.values;
        float[] sides = new float[nodes.count];
        for (int node : Traversal.breadthFirst(nodes, groups, rng)) {
            float vote = 0;
            for (int i = nodes.linkStarts[node]; i < nodes.linkStarts[node + 1]; i++) {
                int neighbour = nodes.neighbour(i);
                vote += sides[neighbour] * (groupOf[neighbour] == groupOf[node] ? 1 : 1e-3f);
            }
            sides[node] = vote > 0 ? -1 : 1;
        }
        return atMeans(groups, sides);
    }

    /** Whether nine in ten of the edges inside groups can alternate, and are enough to pay for naming the sides. */
    static boolean areNearlyBipartite(Units nodes, Labels groups, Rng rng) {
        int[] halfOf = byAlternation(nodes, groups, rng).values;
        long insideGroups = 0;
        long insideHalves = 0;
        for (int node = 0; node < nodes.count; node++) {
            for (int i = nodes.linkStarts[node]; i < nodes.linkStarts[node + 1]; i++) {
                insideGroups += groups.values[nodes.neighbour(i)] == groups.values[node] ? 1 : 0;
                insideHalves += halfOf[nodes.neighbour(i)] == halfOf[node] ? 1 : 0;
            }
        }
        // A node's side costs a bit, and an alternating edge, met here at both its ends, saves one.
        return 10 * insideHalves < insideGroups && insideGroups - insideHalves > 2.1 * nodes.count;
    }

    /** Cuts each group at the mean of its nodes' values. */
    static Labels atMeans(Labels groups, float[] values) {
        double[] sums = new double[groups.count];
        int[] sizes = new int[groups.count];
        for (int node = 0; node < values.length; node++) {
            sums[groups.values[node]] += values[node];
            sizes[groups.values[node]]++;
        }
        int[] halves = new int[values.length];
        Arrays.setAll(halves, node -> {
            int group = groups.values[node];
            return 2 * group + ((double) values[node] * sizes[group] > sums[group] ? 1 : 0);
        });
        return Labels.compacted(halves, 2 * groups.count);
    }
}
