package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Sweeps over units, moving each to the best of its candidate groups. */
final class Mover {
    private static final double SMALLEST_GAIN = 1e-7;
    private static final int UNITS_BETWEEN_CHECKS = 1024;
    /** Quantiles of the exponential distribution: Metropolis's rule without a logarithm for every move. */
    private static final double[] LOSSES = IntStream.range(0, 1024).mapToDouble(i -> -Math.log((i + 0.5) / 1024))
            .toArray();

    private final Units units;
    private final Move move;
    private final Candidates candidates;
    private final Rng rng;
    private final Run run;
    private double change;

    Mover(Blocks blocks, Rng rng, Run run) {
        this.rng = rng;
        this.run = run;
        units = blocks.units;
        move = Move.in(blocks);
        candidates = new Candidates(blocks, rng);
    }

    /** Sweeps over all units, then those near a move, until done or a sweep gains no more than {@code tolerance}. */
    void settle(int maxSweeps, double tolerance, BooleanSupplier done) {
        boolean[] waiting = new boolean[units.count];
        Arrays.fill(waiting, true);
        double gain = Double.POSITIVE_INFINITY;
        for (int sweep = 0; sweep < maxSweeps && gain > tolerance && !done.getAsBoolean(); sweep++) {
            gain = sweep(waiting, 0);
        }
    }

    /** One sweep over all units that also takes losses, of about {@code temperature} nats each. */
    void shake(double temperature) {
        boolean[] waiting = new boolean[units.count];
        Arrays.fill(waiting, true);
        sweep(waiting, temperature);
    }

    /** The best candidate group if moving there changes the length by under {@code limit}, else -1. */
    int bestGroup(int unit, int breadth, double limit) {
        move.pickUp(unit);
        int count = candidates.propose(unit, move, breadth);
        if (count == 0) {
            return -1;
        }
        double leave = move.leaveCost();
        double bestJoin = limit - leave;
        int best = -1;
        for (int i = 0; i < count; i++) {
            double join = move.joinCost(candidates.group(i), bestJoin);
            if (join < bestJoin) {
                bestJoin = join;
                best = candidates.group(i);
            }
        }
        change = leave + bestJoin;
        return best;
    }

    /** The change in length from the move that {@link #bestGroup} last found. */
    double change() {
        return change;
    }

    /** Moves the unit if that changes the length by under {@code limit}. */
    boolean tryMove(int unit, int to, double limit) {
        move.pickUp(unit);
        boolean accepted = move.leaveCost() + move.joinCost(to, Double.POSITIVE_INFINITY) < limit;
        if (accepted) {
            move.putDown(to);
        }
        return accepted;
    }

    private double sweep(boolean[] waiting, double temperature) {
        double gain = 0;
        for (int unit = 0; unit < units.count; unit++) {
            if (unit % UNITS_BETWEEN_CHECKS == 0) {
                run.checkCancelled();
            }
            if (waiting[unit]) {
                double limit = temperature == 0 ? -SMALLEST_GAIN : temperature * LOSSES[rng.nextInt(LOSSES.length)];
                int to = bestGroup(unit, 1, limit);
                waiting[unit] = to >= 0;
                if (to >= 0) {
                    move.putDown(to);
                    gain -= change;
                    for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
                        waiting[units.neighbour(i)] = true;
                    }
                }
            }
        }
        return gain;
    }
}
