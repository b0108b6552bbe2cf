package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Rng;

/** Whole-number weights that change, with draws in proportion to them, both in logarithmic time (Fenwick 1994). */
final class WeightTree {
    private final long[] weights;
    private final long[] sums;
    private long total;

    WeightTree(int size) {
        weights = new long[size];
        sums = new long[size + 1];
    }

    void set(int index, long weight) {
        long change = weight - weights[index];
        weights[index] = weight;
        total += change;
        for (int i = index + 1; i < sums.length; i += i & -i) {
            sums[i] += change;
        }
    }

    int draw(Rng rng) {
        long rest = Math.multiplyHigh(rng.nextLong() >>> 1, 2 * total);
        int index = 0;
        for (int step = Integer.highestOneBit(weights.length); step > 0; step >>= 1) {
            if (index + step < sums.length && sums[index + step] <= rest) {
                index += step;
                rest -= sums[index];
            }
        }
        return index;
    }
}
