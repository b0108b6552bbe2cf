package org.ramseycommunities.engine.detect.blockmodel;

import org.ramseycommunities.engine.run.Rng;

/**
 * The few groups worth pricing for a unit: those of its neighbours, which suit dense groups, and those of its
 * neighbours' neighbours, which link as it does whatever the pattern.
 */
final class Candidates {
    /** Up to this many groups, trying all costs little more than sampling. */
    private static final int FEW_GROUPS = 12;
    private static final int ONE_STEP = 4;
    private static final int TWO_STEPS = 3;
    private static final int UNLINKED = 6;
    /** A hub's group matters more, so it gets one more sample for so many links, up to a limit. */
    private static final int LINKS_PER_EXTRA = 16;
    private static final int MOST_EXTRAS = 8;

    private final Blocks blocks;
    private final Units units;
    private final Rng rng;
    private final int[] groups;
    /** The last proposal that each group was part of. */
    private final int[] proposedIn;
    private int proposal;
    private int count;

    Candidates(Blocks blocks, Rng rng) {
        this.blocks = blocks;
        this.rng = rng;
        units = blocks.units;
        groups = new int[blocks.capacity];
        proposedIn = new int[blocks.capacity];
    }

    /** Proposes groups for the unit that {@code move} has picked up, and returns how many. Breadth scales that. */
    int propose(int unit, Move move, int breadth) {
        count = 0;
        proposedIn[blocks.groupOf[unit]] = ++proposal;
        if (blocks.capacity <= FEW_GROUPS * breadth) {
            for (int group = 0; group < blocks.capacity; group++) {
                add(group);
            }
        } else if (units.linkCount(unit) == 0) {
            for (int i = 0; i < UNLINKED * breadth; i++) {
                add(rng.nextInt(blocks.capacity));
            }
        } else if (move.linkedCount() > 0) {
            addNearby(unit, move, breadth);
        }
        return count;
    }

    int group(int index) {
        return groups[index];
    }

    private void addNearby(int unit, Move move, int breadth) {
        if (move.linkedCount() <= ONE_STEP * breadth) {
            for (int i = 0; i < move.linkedCount(); i++) {
                add(move.linkedGroup(i));
            }
        } else {
            for (int i = 0; i < ONE_STEP * breadth; i++) {
                add(blocks.groupOf[step(unit)]);
            }
        }
        for (int i = TWO_STEPS * breadth + Math.min(MOST_EXTRAS, units.linkCount(unit) / LINKS_PER_EXTRA); i > 0; i--) {
            add(blocks.groupOf[step(step(unit))]);
        }
    }

    /** A random neighbour; of two links, the heavier, which favours strong ties without a table of weights. */
    private int step(int unit) {
        long bits = rng.nextLong();
        long linkCount = units.linkCount(unit);
        int first = units.linkStarts[unit] + (int) ((bits >>> 32) * linkCount >>> 32);
        int second = units.linkStarts[unit] + (int) ((bits & 0xFFFFFFFFL) * linkCount >>> 32);
        return units.neighbour(units.linkWeights[first] >= units.linkWeights[second] ? first : second);
    }

    private void add(int group) {
        if (proposedIn[group] != proposal && blocks.sizes[group] > 0) {
            proposedIn[group] = proposal;
            groups[count++] = group;
        }
    }
}
