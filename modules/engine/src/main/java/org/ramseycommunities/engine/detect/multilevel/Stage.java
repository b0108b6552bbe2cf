package org.ramseycommunities.engine.detect.multilevel;

import org.ramseycommunities.engine.run.Rng;

/** One level during one round of the search: its nodes' groups, their order of visit, and the way back down. */
final class Stage {
    private static final int STRETCHES = 256;
    private static final int BLOCK = 256;

    final Level level;
    final int[] groupOf;
    final int[] order;
    /** Null at the finest level. */
    final Stage finer;

    /** The node here that holds each node of the finer stage. */
    private final int[] partOf;

    Stage(Level finest, int[] groupOf, Rng rng) {
        this(finest, groupOf, rng, null, null);
    }

    private Stage(Level level, int[] groupOf, Rng rng, Stage finer, int[] partOf) {
        this.level = level;
        this.groupOf = groupOf;
        this.finer = finer;
        this.partOf = partOf;
        order = order(level.nodeCount, rng);
    }

    /** The same partition on a level whose nodes are parts of this one's groups. */
    Stage coarser(Level coarse, int[] parts, Rng rng) {
        int[] groupOfPart = new int[coarse.nodeCount];
        for (int node = 0; node < parts.length; node++) {
            groupOfPart[parts[node]] = groupOf[node];
        }
        return new Stage(coarse, groupOfPart, rng, this, parts);
    }

    /** Gives each node of the finer stage the group of its part. */
    void handDown() {
        for (int node = 0; node < partOf.length; node++) {
            finer.groupOf[node] = groupOf[partOf[node]];
        }
    }

    /** A random order that still reads memory in stretches: those are shuffled, and so is each block in them. */
    private static int[] order(int count, Rng rng) {
        int[] order = new int[count];
        int stretch = Math.max(BLOCK, count / STRETCHES);
        int size = 0;
        for (int index : rng.permutation((count + stretch - 1) / stretch)) {
            int first = size;
            for (int node = index * stretch; node < Math.min(count, (index + 1) * stretch); node++) {
                first = size - first == BLOCK ? size : first;
                int place = first + rng.nextInt(size - first + 1);
                order[size++] = order[place];
                order[place] = node;
            }
        }
        return order;
    }
}
