package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** One round of merging groups, the most favourable merges first. */
final class Merger {
    /** Merges are few and hard to undo, so they get more candidates than moves do. */
    private static final int BREADTH = 3;
    private static final double SLACK = 0.1;

    private final Blocks blocks;
    private final Mover mover;
    private final int[] partners;
    private final double[] changes;
    private final long[] ranking;

    /** Looks for each group's best partner. */
    Merger(Units groups, Labels parents, Variant variant, Rng rng, Run run) {
        blocks = new Blocks(groups, new Grouping(Labels.allDifferent(groups.count), parents), variant);
        mover = new Mover(blocks, rng, run);
        partners = new int[groups.count];
        changes = new double[groups.count];
        ranking = new long[groups.count];
        for (int group = 0; group < groups.count; group++) {
            run.checkCancelled();
            partners[group] = mover.bestGroup(group, BREADTH, Double.POSITIVE_INFINITY);
            changes[group] = partners[group] < 0 ? Double.POSITIVE_INFINITY : mover.change();
            ranking[group] = Ranking.key((float) changes[group], group);
        }
        Arrays.sort(ranking);
    }

    /** Makes the merges that shorten the description, but no fewer than {@code least} or more than {@code most}. */
    Grouping merge(int least, int most) {
        boolean[] grown = new boolean[partners.length];
        int merges = 0;
        for (int i = 0; i < ranking.length && merges < most; i++) {
            int group = Ranking.index(ranking[i]);
            if (partners[group] < 0 || changes[group] >= 0 && merges >= least) {
                break;
            }
            int to = blocks.groupOf[partners[group]];
            // Earlier merges may have made this one worse than it looked.
            double limit = changes[group] + SLACK * Math.abs(changes[group]) + 1;
            if (!grown[group] && to != group && mover.tryMove(group, to, merges < least ? limit : Math.min(0, limit))) {
                grown[to] = true;
                merges++;
            }
        }
        return blocks.grouping();
    }
}
