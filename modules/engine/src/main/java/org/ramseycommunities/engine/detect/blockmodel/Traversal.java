package org.ramseycommunities.engine.detect.blockmodel;

import org.ramseycommunities.engine.run.Rng;

/** Orders in which to visit units. */
final class Traversal {
    private static final int WINDOW = 4096;

    private Traversal() {
    }

    /** Random, but only within windows small enough to stay in the processor's cache. */
    static int[] shuffledLocally(int count, Rng rng) {
        int[] order = new int[count];
        for (int unit = 0; unit < count; unit++) {
            int place = unit - rng.nextInt(unit % WINDOW + 1);
            order[unit] = order[place];
            order[place] = unit;
        }
        return order;
    }

    /** Breadth first from a random unit, never crossing between groups, until all units are reached. */
    static int[] breadthFirst(Units units, Labels groups, Rng rng) {
        int[] order = new int[units.count];
        boolean[] reached = new boolean[units.count];
        int size = 0;
        int root = rng.nextInt(units.count);
        for (int next = 0; next < units.count; next++) {
            if (next == size) {
                while (reached[root]) {
                    root = root + 1 == units.count ? 0 : root + 1;
                }
                reached[root] = true;
                order[size++] = root;
            }
            int unit = order[next];
            for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
                int neighbour = units.neighbour(i);
                if (!reached[neighbour] && groups.values[neighbour] == groups.values[unit]) {
                    reached[neighbour] = true;
                    order[size++] = neighbour;
                }
            }
        }
        return order;
    }
}
