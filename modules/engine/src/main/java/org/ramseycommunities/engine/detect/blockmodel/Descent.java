package org.ramseycommunities.engine.detect.blockmodel;

import java.util.function.Predicate;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** The ways downhill from a partition: moving nodes, moving clumps of nodes, and merging groups. */
final class Descent {
    private static final int SWEEPS = 2;
    /** A fresh split is rough, and would be merged again if it were judged too soon. */
    private static final int FIRST_SWEEPS = 3;
    private static final int LAST_SWEEPS = 10;
    private static final double MOST_MERGED = 0.4;
    private static final double FORCED_MERGES = 0.03;
    private static final int SHAKES = 3;
    /** In nats. */
    private static final double TEMPERATURE = 0.7;

    private final Units nodes;
    private final Variant variant;
    private final double tolerance;
    private final Predicate<Blocks> goodEnough;
    private final Rng rng;
    private final Run run;

    /** Sweeps end once they gain under {@code tolerance}, and all work ends at blocks that are {@code goodEnough}. */
    Descent(Units nodes, Variant variant, double tolerance, Predicate<Blocks> goodEnough, Rng rng, Run run) {
        this.nodes = nodes;
        this.variant = variant;
        this.tolerance = tolerance;
        this.goodEnough = goodEnough;
        this.rng = rng;
        this.run = run;
    }

    /**
     * Sweeps and merges in turn while that pays. It stops short of one group, because two groups that just lose to one
     * can still win after more work.
     */
    Fit from(Grouping start) {
        Blocks blocks = settled(nodes, start, FIRST_SWEEPS);
        Fit best = new Fit(blocks);
        while (best.groupCount() > 2 && !goodEnough.test(blocks)) {
            Grouping merged = merger(best).merge(0, (int) (MOST_MERGED * best.groupCount()));
            if (merged.groups.count == best.groupCount()) {
                break;
            }
            blocks = settled(nodes, merged.under(best.grouping.groups), SWEEPS);
            if (blocks.groupCount() == 1) {
                break;
            }
            best = new Fit(blocks);
        }
        return best;
    }

    /** Makes merges that lose at first, for as long as the sweeps after them win that back. */
    Fit byForcedMerges(Fit start) {
        Fit best = start;
        while (best.groupCount() > 2) {
            Fit next = from(forcedMerges(best, 1 + (int) (FORCED_MERGES * best.groupCount())));
            if (next.length >= best.length) {
                break;
            }
            best = next;
        }
        return best;
    }

    /** Merges down to {@code count} groups, whatever that costs. */
    Fit mergedTo(Fit start, int count) {
        Fit fit = start;
        int before = Integer.MAX_VALUE;
        while (fit.groupCount() > count && fit.groupCount() < before) {
            before = fit.groupCount();
            fit = new Fit(settled(nodes, forcedMerges(fit, Math.min(before - count, 1 + before / 4)), SWEEPS));
        }
        return fit;
    }

    /** Moves clumps, from large to single nodes. A tight clump cannot change group one node at a time. */
    Fit byMovingClumps(Fit start) {
        return new Fit(moveClumps(nodes, start.grouping, Clumps.firstVolume(nodes)));
    }

    /** Takes small losses for a few sweeps, to leave a shallow minimum, and then settles in full. */
    Fit byAnnealing(Fit start) {
        Blocks blocks = new Blocks(nodes, start.grouping, variant);
        Mover mover = new Mover(blocks, rng, run);
        for (int left = SHAKES; left > 0; left--) {
            mover.shake(TEMPERATURE * left / SHAKES);
        }
        mover.settle(LAST_SWEEPS, tolerance / LAST_SWEEPS, () -> false);
        return new Fit(blocks);
    }

    private Blocks moveClumps(Units units, Grouping grouping, long maxVolume) {
        if (maxVolume * grouping.groups.count >= nodes.totalVolume()) {
            return settled(units, grouping, SWEEPS);
        }
        Labels clumps = Clumps.gather(units, grouping.groups, (int) maxVolume, rng, run);
        Blocks coarse = moveClumps(units.joined(clumps), grouping.over(clumps), Clumps.GROWTH * maxVolume);
        return settled(units, coarse.grouping().under(clumps), SWEEPS);
    }

    private Blocks settled(Units units, Grouping grouping, int sweeps) {
        Blocks blocks = new Blocks(units, grouping, variant);
        new Mover(blocks, rng, run).settle(sweeps, tolerance, () -> goodEnough.test(blocks));
        return blocks;
    }

    private Grouping forcedMerges(Fit fit, int merges) {
        return merger(fit).merge(merges, merges).under(fit.grouping.groups);
    }

    private Merger merger(Fit fit) {
        return new Merger(nodes.joined(fit.grouping.groups), fit.grouping.parents, variant, rng, run);
    }
}
