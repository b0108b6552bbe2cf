package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Finds better groups for units, among a few likely ones, and sweeps over the units moving them there. */
final class Mover {
    private static final double SMALLEST_GAIN = 1e-7;
    private static final int UNITS_BETWEEN_CHECKS = 1024;
    private static final int LINKED = Tune.i("linked", 4);
    private static final int TWO_STEP = Tune.i("two", 2);
    private static final int ALL = Tune.i("all", 4);

    private final Blocks blocks;
    private final Units units;
    private final Move move;
    private final Rng rng;
    private final Run run;
    private final int[] candidates;
    private final int[] proposedAt;
    private int proposal;
    private int candidateCount;
    private double change;

    Mover(Blocks blocks, Rng rng, Run run) {
        this.blocks = blocks;
        this.rng = rng;
        this.run = run;
        units = blocks.units;
        move = new Move(blocks);
        candidates = new int[blocks.capacity];
        proposedAt = new int[blocks.capacity];
    }

    /** Sweeps over all units, then over those near a move, until a sweep gains under {@code tolerance}. */
    double settle(int maxSweeps, double tolerance) {
        boolean[] waiting = new boolean[units.count];
        Arrays.fill(waiting, true);
        double total = 0;
        for (int sweep = 0; sweep < maxSweeps; sweep++) {
            double gain = 0;
            for (int unit = 0; unit < units.count; unit++) {
                if (unit % UNITS_BETWEEN_CHECKS == 0) {
                    run.checkCancelled();
                }
                if (!waiting[unit]) {
                    continue;
                }
                waiting[unit] = false;
                int to = bestGroup(unit, 1, -SMALLEST_GAIN);
                if (to >= 0) {
                    move.putDown(to);
                    gain -= change;
                    waiting[unit] = true;
                    for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
                        waiting[units.neighbour(i)] = true;
                    }
                }
            }
            total += gain;
            if (gain <= tolerance) {
                break;
            }
        }
        return total;
    }

    /** One sweep that also takes losses, of about {@code temperature} nats each. */
    void shake(double temperature) {
        for (int unit = 0; unit < units.count; unit++) {
            if (unit % UNITS_BETWEEN_CHECKS == 0) {
                run.checkCancelled();
            }
            int to = bestGroup(unit, 1, temperature * LOSSES[rng.nextInt(LOSSES.length)]);
            if (to >= 0) {
                move.putDown(to);
            }
        }
    }

    private static final double[] LOSSES = new double[1024];

    static {
        Arrays.setAll(LOSSES, i -> -Math.log((i + 0.5) / LOSSES.length));
    }

    /** The best candidate group if moving there changes the length by under {@code limit}, else -1. */
    int bestGroup(int unit, int breadth, double limit) {
        move.pickUp(unit);
        propose(unit, breadth);
        if (candidateCount == 0) {
            return -1;
        }
        double leave = move.leaveCost();
        double bestJoin = limit - leave;
        int best = -1;
        for (int i = 0; i < candidateCount; i++) {
            double join = move.joinCost(candidates[i], bestJoin);
            if (join < bestJoin) {
                bestJoin = join;
                best = candidates[i];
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

    private void propose(int unit, int breadth) {
        candidateCount = 0;
        proposedAt[blocks.groupOf[unit]] = ++proposal;
        int linkCount = units.linkCount(unit);
        if (blocks.capacity <= ALL * breadth * breadth) {
            for (int group = 0; group < blocks.capacity; group++) {
                add(group);
            }
        } else if (linkCount == 0) {
            for (int i = 0; i < 6 * breadth; i++) {
                add(rng.nextInt(blocks.capacity));
            }
        } else {
            int linked = move.linkedCount();
            if (linked <= LINKED * breadth) {
                for (int i = 0; i < linked; i++) {
                    add(move.linkedGroup(i));
                }
            } else {
                for (int i = 0; i < LINKED * breadth; i++) {
                    add(blocks.groupOf[step(unit)]);
                }
            }
            for (int i = 0; i < TWO_STEP * breadth && linked > 0; i++) {
                add(blocks.groupOf[step(step(unit))]);
            }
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
        if (proposedAt[group] != proposal && blocks.sizes[group] > 0) {
            proposedAt[group] = proposal;
            candidates[candidateCount++] = group;
        }
    }
}
