package org.ramseycommunities.engine.detect.blockmodel;

import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** One start of the search for the shortest description. */
final class BlockSearch {
    private static final boolean TRACE = Boolean.getBoolean("trace");
    private static final double B0 = Tune.d("b0", 1.5);
    private static final double MOST = Tune.d("most", 0.3);
    private static final double LEAST = Tune.d("least", 0.05);
    private static final int SWEEPS = Tune.i("sweeps", 3);
    private static final int SPLIT_SWEEPS = Tune.i("ssweeps", 5);
    private static final double TOL = Tune.d("tol", 1e-4);
    private static final double WORTH = Tune.d("worth", 5e-4);
    private static final int ROUNDS = Tune.i("rounds", 4);
    private static final int SHAKES = Tune.i("shakes", 8);
    private static final double TEMP = Tune.d("temp", 1);
    private static final int GROW = Tune.i("grow", 4);
    private static final String KINDS = System.getProperty("kinds", "vdalp");
    private static final int MAX_GROUPS = 4096;

    private final Labels places;
    private final Units nodes;
    private final Variant variant;
    private final Run run;
    private final Rng rng;
    private final int totalVolume;
    private final double scale;
    private final Fit oneGroup;
    private long t0 = System.nanoTime();

    private static final class Fit {
        final Labels labels;
        final double length;

        Fit(Blocks blocks) {
            labels = blocks.labels();
            length = blocks.length();
        }

        Fit or(Fit other) {
            return other.length < length ? other : this;
        }
    }

    BlockSearch(Units original, Variant variant, Run run) {
        this.variant = variant;
        this.run = run;
        rng = run.newRng();
        int[] order = Traversal.breadthFirst(original, Labels.allSame(original.count), rng);
        places = Labels.allDifferent(original.count).over(new Labels(order, order.length));
        nodes = original.joined(places);
        Blocks whole = new Blocks(nodes, Labels.allSame(nodes.count), variant);
        oneGroup = new Fit(whole);
        totalVolume = 2 * whole.inside[0];
        scale = totalVolume * Math.log(nodes.count + 1) / 2;
    }

    Partition witness() {
        return best();
    }

    Partition best() {
        trace("setup", oneGroup);
        Labels start = coarsen(Labels.allSame(nodes.count),
                (int) Math.min(MAX_GROUPS / 2, 2 + B0 * Math.sqrt(totalVolume / 2.0)));
        Fit best = descend(start, SWEEPS).or(oneGroup);
        trace("links", best);
        for (int round = 0; round < ROUNDS; round++) {
            Fit before = best;
            for (char kind : KINDS.toCharArray()) {
                Fit found = attempt(kind, best, round);
                trace("" + kind, found);
                best = best.or(found);
            }
            if (before.length - best.length < WORTH * scale) {
                break;
            }
        }
        best = best.or(attempt('s', best, 0));
        trace("s", best);
        return Partition.of(places.then(best.labels).values);
    }

    private Fit attempt(char kind, Fit best, int round) {
        Labels groups = best.labels;
        switch (kind) {
            case 'v':
                return new Fit(moveClumps(nodes, groups, 4 * totalVolume / nodes.count + 2));
            case 'd':
                return descend(Splits.byDegree(nodes, groups, round & nodes.sideBits), SPLIT_SWEEPS);
            case 'a':
                return descend(Splits.byAlternation(nodes, groups, rng), SPLIT_SWEEPS);
            case 'p':
                return descend(Splits.byProfile(nodes, groups, rng), SPLIT_SWEEPS);
            case 'l':
                return descend(coarsen(groups, 3 * groups.count), SPLIT_SWEEPS);
            default:
                Blocks blocks = new Blocks(nodes, groups, variant);
                Mover mover = new Mover(blocks, rng, run);
                for (int i = SHAKES; i > 0; i--) {
                    mover.shake(TEMP * i / SHAKES);
                }
                mover.settle(10, 0.1 * TOL * scale);
                return new Fit(blocks);
        }
    }

    private void trace(String what, Fit fit) {
        if (TRACE) {
            System.err.printf(java.util.Locale.ROOT, "  %s %.0f B=%d %.1fms |", what,
                    fit.length - oneGroup.length, fit.labels.count, (System.nanoTime() - t0) / 1e6);
            t0 = System.nanoTime();
        }
    }

    private Blocks moveClumps(Units units, Labels groups, int maxVolume) {
        Labels labels = groups;
        if (maxVolume < totalVolume / groups.count) {
            Labels clumps = Clumps.gather(units, groups, maxVolume, run);
            labels = clumps.then(moveClumps(units.joined(clumps), groups.over(clumps), GROW * maxVolume).labels());
        }
        Blocks blocks = new Blocks(units, labels, variant);
        new Mover(blocks, rng, run).settle(SWEEPS, TOL * scale);
        return blocks;
    }

    private Labels coarsen(Labels within, int target) {
        Units units = nodes;
        Labels groups = within;
        Labels labels = Labels.allDifferent(nodes.count);
        long finalVolume = Math.max(2, 3L * totalVolume / (2 * target));
        long maxVolume = Math.min(finalVolume, 4L * totalVolume / nodes.count + 2);
        while (units.count > target) {
            int cap = (int) Math.min(maxVolume, totalVolume);
            Labels clumps = Clumps.gather(units, groups, cap, run);
            if (maxVolume >= finalVolume && clumps.count > 0.9 * units.count) {
                if (within.count > 1) {
                    return labels.then(clumps.count <= MAX_GROUPS ? clumps : groups);
                }
                clumps = clumps.then(Clumps.pack(units.joined(clumps), cap));
                maxVolume += maxVolume / 4 + 1;
            }
            units = units.joined(clumps);
            groups = groups.over(clumps);
            labels = labels.then(clumps);
            maxVolume = Math.max(maxVolume, Math.min(finalVolume, GROW * maxVolume));
        }
        return labels;
    }

    private Fit descend(Labels start, int firstSweeps) {
        Labels labels = start;
        Fit best = null;
        int sweeps = firstSweeps;
        while (true) {
            Blocks blocks = new Blocks(nodes, labels, variant);
            new Mover(blocks, rng, run).settle(sweeps, TOL * scale);
            sweeps = SWEEPS;
            Fit fit = new Fit(blocks);
            if (best != null && fit.length >= best.length) {
                return best;
            }
            best = fit;
            int count = fit.labels.count;
            if (count == 1) {
                return best;
            }
            Merger merger = new Merger(nodes.joined(fit.labels), variant, rng, run);
            labels = fit.labels.then(merger.merge(1 + (int) (LEAST * count), 1 + (int) (MOST * count)));
        }
    }
}
