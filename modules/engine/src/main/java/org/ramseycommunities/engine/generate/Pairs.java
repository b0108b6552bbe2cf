package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Rng;

/** Two nodes in one {@code long}. */
final class Pairs {
    private Pairs() {
    }

    static long of(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    /** The same value for either order. */
    static long unordered(int one, int other) {
        return of(Math.min(one, other), Math.max(one, other));
    }

    /** A uniform ordered pair of different nodes below {@code nodes}. */
    static long random(int nodes, Rng rng) {
        int first = rng.nextInt(nodes);
        int second = rng.nextInt(nodes - 1);
        return of(first, second < first ? second : second + 1);
    }

    static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    static int second(long pair) {
        return (int) pair;
    }
}
