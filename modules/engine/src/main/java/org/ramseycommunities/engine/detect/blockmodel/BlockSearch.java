package org.ramseycommunities.engine.detect.blockmodel;

import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * One start of the search for the shortest description.
 *
 * <p>It gathers linked nodes into about √E clumps, which is more groups than the model can resolve yet few enough for a
 * dense block matrix, and merges down from there. That finds dense groups. Other patterns come from rounds of
 * splitting every group in some way and merging down again, which go on only while they pay.
 */
final class BlockSearch {
    private static final double CLUMPS_PER_ROOT_EDGE = 1.5;
    /** Shares of the one-group description length: the least that a sweep, and a round, must gain. */
    private static final double SWEEP_WORTH = 1e-4;
    private static final double ROUND_WORTH = 1.5e-3;
    private static final int MAX_ROUNDS = 8;
    private static final int CHILDREN_TRIED = 12;
    /** "No communities" is a claim, so a near miss on a graph this small is tried again. */
    private static final int RETRY_EDGES = 10_000;
    /** Glances count as tries. */
    private static final int MAX_TRIES = 6;
    /** Tries differ more on a larger graph, so what counts as near grows with it, between these bounds in nats. */
    private static final double NEAR_MISS_PER_EDGE = 0.02;
    private static final double LEAST_NEAR_MISS = 12;
    private static final double MOST_NEAR_MISS = 25;
    private static final int GLANCE_EDGES = 1000;
    private static final int[] GLANCE_CLUMPS = {3, 6};
    /** Covers the error of the search's ln q in one group. */
    private static final double ROUGHNESS = 0.2;

    /** The steps of a round, in order. */
    private enum Step { MOVE_CLUMPS, SPLIT_BY_DEGREE, SPLIT_BY_ALTERNATION, SPLIT_BY_PROFILE, FORCE_MERGES }

    private final Units nodes;
    private final Variant variant;
    private final Fit oneGroup;
    private final double roundWorth;
    private final boolean stopAtWitness;
    private final int maxGroups;
    private final Descent descent;
    private final Rng rng;
    private final Run run;

    BlockSearch(Units nodes, Variant variant, double oneGroupLength, boolean stopAtWitness, Run run) {
        this.stopAtWitness = stopAtWitness;
        this.run = run;
        rng = run.newRng();
        this.nodes = nodes;
        this.variant = variant;
        oneGroup = new Fit(new Blocks(nodes, Grouping.flat(Labels.allSame(nodes.count)), variant));
        roundWorth = ROUND_WORTH * oneGroupLength;
        maxGroups = Blocks.maxGroups(nodes);
        descent = new Descent(nodes, variant, SWEEP_WORTH * oneGroupLength,
                blocks -> stopAtWitness && isWitness(blocks.length(), blocks.groupCount()), rng, run);
    }

    /** The best single level of groups. */
    Labels find() {
        Fit glanced = glance();
        if (isDone(glanced)) {
            return glanced.grouping.groups;
        }
        Fit best = attempt();
        int tries = Math.min(MAX_TRIES - glanceCount(), RETRY_EDGES / nodes.edgeCount);
        for (int tried = 1; tried < tries && glanced == oneGroup && isNearMiss(best); tried++) {
            best = best.or(attempt());
        }
        return glanced.or(best).grouping.groups;
    }

    /** A tiny graph supports few groups, and starting from a few clumps often finds them at a fraction of the cost. */
    private Fit glance() {
        Fit best = oneGroup;
        for (int i = 0; i < glanceCount() && !isDone(best); i++) {
            best = best.or(fromClumps(oneGroup.grouping, GLANCE_CLUMPS[i]));
        }
        return best;
    }

    private int glanceCount() {
        return nodes.edgeCount <= GLANCE_EDGES ? GLANCE_CLUMPS.length : 0;
    }

    /** Looks inside each group for smaller ones, which cost less to describe once they have it as their parent. */
    Labels subdivide(Labels parents) {
        if (4 * parents.count > maxGroups) {
            return parents;
        }
        Grouping onlyChildren = new Grouping(parents, Labels.allDifferent(parents.count));
        Fit children = fromClumps(onlyChildren, CHILDREN_TRIED * parents.count);
        return descent.byMovingClumps(children).grouping.groups;
    }

    /** One more round on groups that have parents. */
    Labels improve(Grouping grouping, int round) {
        Fit best = new Fit(new Blocks(nodes, grouping, variant));
        for (Step step : Step.values()) {
            best = best.or(take(step, best, round));
        }
        return best.or(descent.byAnnealing(best)).grouping.groups;
    }

    private Fit attempt() {
        Fit best = fromClumps(oneGroup.grouping, 2 + CLUMPS_PER_ROOT_EDGE * Math.sqrt(nodes.edgeCount));
        run.progress(0.3);
        if (best.length > oneGroup.length - roundWorth && !isDone(best)) {
            // Links showed little, so look for a core and periphery without their noise.
            Fit byDegree = take(Step.SPLIT_BY_DEGREE, oneGroup, 0);
            best = byDegree.length < oneGroup.length ? best.or(byDegree) : best;
        }
        if (best.groupCount() > 3 && !isDone(best) && Splits.areNearlyBipartite(nodes, best.grouping.groups, rng)) {
            // Each region will become two groups, so half as many regions are right, and they are best shaped first.
            Fit regions = descent.byMovingClumps(descent.mergedTo(best, best.groupCount() / 2));
            best = best.or(take(Step.SPLIT_BY_ALTERNATION, regions, 0));
        }
        best = refined(best);
        return isDone(best) ? best : best.or(descent.byAnnealing(best));
    }

    private Fit fromClumps(Grouping within, double clumpCount) {
        int target = (int) Math.min(clumpCount, maxGroups / 2);
        return descent.from(within.splitInto(Clumps.coarsen(nodes, within.groups, target, rng, run)));
    }

    private Fit refined(Fit start) {
        Step[] steps = Step.values();
        int[] nextRounds = new int[steps.length];
        Fit best = start;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double gain = 0;
            for (Step step : steps) {
                if (nextRounds[step.ordinal()] <= round && !isDone(best)) {
                    Fit found = take(step, best, round);
                    double stepGain = Math.max(0, best.length - found.length);
                    best = best.or(found);
                    // A step that gave next to nothing sits out a round.
                    nextRounds[step.ordinal()] = round + (stepGain < roundWorth / 10 ? 2 : 1);
                    // Moving clumps gains much once and little after, so it is weak reason for another round.
                    gain += step == Step.MOVE_CLUMPS ? stepGain / 4 : stepGain;
                    run.progress(1 - 0.7 * Math.pow(0.88, round * steps.length + step.ordinal() + 1));
                }
            }
            if (gain <= roundWorth) {
                break;
            }
        }
        return best;
    }

    private Fit take(Step step, Fit fit, int round) {
        if (step == Step.MOVE_CLUMPS) {
            return descent.byMovingClumps(fit);
        }
        if (step == Step.FORCE_MERGES) {
            return descent.byForcedMerges(fit);
        }
        if (2 * fit.groupCount() > maxGroups) {
            return fit;
        }
        return descent.from(fit.grouping.splitInto(halves(step, fit.grouping.groups, round)));
    }

    private Labels halves(Step step, Labels groups, int round) {
        if (step == Step.SPLIT_BY_DEGREE) {
            return Splits.byDegree(nodes, groups, round & nodes.sideBits);
        }
        return step == Step.SPLIT_BY_ALTERNATION ? Splits.byAlternation(nodes, groups, rng)
                : new ProfileSplit(nodes, groups, rng, run).halves();
    }

    private boolean isDone(Fit fit) {
        return stopAtWitness && isWitness(fit.length, fit.groupCount());
    }

    private boolean isWitness(double length, int groupCount) {
        return length < oneGroup.length - ROUGHNESS * groupCount;
    }

    private boolean isNearMiss(Fit fit) {
        double near = Math.max(LEAST_NEAR_MISS, Math.min(MOST_NEAR_MISS, NEAR_MISS_PER_EDGE * nodes.edgeCount));
        return fit.length > oneGroup.length - 1e-7 && fit.length < oneGroup.length + near;
    }
}
