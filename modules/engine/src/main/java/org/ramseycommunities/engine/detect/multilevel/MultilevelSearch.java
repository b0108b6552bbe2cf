package org.ramseycommunities.engine.detect.multilevel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * Lowers the cost of a partition by moving nodes, then parts of groups, then whole groups, and back down to nodes: the
 * Louvain method (Blondel et al. 2008) with the queue and the parts of the Leiden algorithm (Traag et al. 2019).
 */
public final class MultilevelSearch {
    static final int CANCEL_MASK = 1023;
    /** Settling the first small groups fully is wasted, since the next level joins most of them. */
    private static final int FIRST_SWEEPS = 4;
    private static final int MAX_SWEEPS = 20;
    /** If parts leave more than this share of the nodes, whole groups make the next level. */
    private static final double STALLED = 0.9;
    /** How many random groups a node is offered if no link leads it anywhere, or it is a whole group. */
    private static final int UNLINKED_OFFERS = 4;

    private final Level finest;
    private final Run run;
    private final Rng rng;
    private final Tally tally;
    private final Aggregator aggregator;
    private final int[] waiting;
    private final int[] woken;
    /** 1 for a node that is not waiting for a visit, else 0. */
    private final byte[] idle;
    private Groups groups;
    private int[] partition;

    public MultilevelSearch(Level finest, Run run) {
        this.finest = finest;
        this.run = run;
        rng = run.newRng();
        tally = new Tally(finest.nodeCount + 1);
        aggregator = new Aggregator(finest, tally, run);
        waiting = new int[finest.nodeCount + 1];
        woken = new int[finest.nodeCount + 1];
        idle = new byte[finest.nodeCount];
    }

    /** Starts afresh with each node alone, and makes one round that only joins groups. */
    public void build(Groups objective) {
        load(objective, Labels.distinct(finest.nodeCount));
        Stage first = new Stage(finest, partition, rng);
        moveNodes(first, FIRST_SWEEPS);
        coarsen(first, false);
    }

    /** Goes on from a given partition. */
    public void resume(Groups objective, int[] labels) {
        load(objective, finest.inPlaces(labels));
    }

    /** Lets a guide with another cost join the present groups, or start afresh if only one is left, and goes on. */
    void follow(Groups guide) {
        Groups objective = groups;
        if (objective.count() == 1) {
            build(guide);
        } else {
            load(guide, partition);
            coarsen(new Stage(finest, partition, rng), false);
        }
        load(objective, partition);
    }

    /** Makes one round that also moves parts of groups, and returns by how much the cost fell. */
    public double refine() {
        double before = groups.cost();
        coarsen(new Stage(finest, partition, rng), true);
        return before - groups.cost();
    }

    /** Each node's group, in a new array. */
    public int[] labels() {
        return Labels.through(finest.placeOf, partition);
    }

    private void load(Groups objective, int[] groupOf) {
        groups = objective;
        partition = groupOf;
        groups.load(finest, partition);
    }

    /** Improves the partition at ever coarser levels, then settles each level on the way back. */
    private void coarsen(Stage first, boolean byParts) {
        Stage stage = first;
        for (Stage next = above(stage, byParts); next != null; next = above(stage, byParts)) {
            stage = next;
            moveNodes(stage, MAX_SWEEPS);
        }
        while (stage != first) {
            stage.handDown();
            stage = stage.finer;
            moveNodes(stage, groups.count() > 1 ? MAX_SWEEPS : 0);
        }
    }

    /** The next coarser stage, or null if every node is a whole group. */
    private Stage above(Stage stage, boolean byParts) {
        Level level = stage.level;
        if (groups.count() == level.nodeCount) {
            return null;
        }
        int[] partOf = byParts ? aggregator.parts(level, stage.groupOf, stage.order, rng) : stage.groupOf.clone();
        int partCount = Labels.compact(partOf);
        if (byParts && partCount > STALLED * level.nodeCount) {
            partOf = stage.groupOf.clone();
            partCount = Labels.compact(partOf);
        }
        Stage coarse = stage.coarser(aggregator.aggregate(level, partOf, partCount), partOf, rng);
        // Renumbering packs the few groups left into less memory.
        if (2 * groups.count() < groups.labelLimit()) {
            groups.load(coarse.level, coarse.groupOf);
        }
        return coarse;
    }

    /** Visits every node, then those with a neighbour that has moved, for at most so many sweeps. */
    private void moveNodes(Stage stage, int sweeps) {
        int nodeCount = stage.level.nodeCount;
        Arrays.fill(idle, 0, nodeCount, (byte) 0);
        groups.turnTo(stage.level);
        int count = nodeCount;
        for (int sweep = 0; sweep < sweeps && count > 0; sweep++) {
            // If many are waiting, it pays to take them in memory's order, not in the order they were woken.
            if (count > nodeCount / 16) {
                lineUp(stage.order);
            } else {
                System.arraycopy(woken, 0, waiting, 0, count);
            }
            count = sweep(stage.level, stage.groupOf, count);
        }
    }

    private void lineUp(int[] order) {
        int count = 0;
        for (int node : order) {
            waiting[count] = node;
            count += 1 - idle[node];
        }
    }

    private int sweep(Level level, int[] groupOf, int count) {
        Links links = level.links;
        boolean offerUnlinked = groups.joinsUnlinkedGroups();
        int queued = 0;
        for (int turn = 0; turn < count; turn++) {
            if ((turn & CANCEL_MASK) == 0) {
                run.checkCancelled();
            }
            int node = waiting[turn];
            int from = groupOf[node];
            idle[node] = 1;
            tally.restart(from);
            tally.addRow(links, node, groupOf);
            if ((level != finest || tally.count() > 0) && groups.size(from) > level.sizes[node]) {
                tally.list(groups.spare());
            }
            if (offerUnlinked && (groups.size(from) == level.sizes[node] || links.start(node) == links.end(node))) {
                for (int i = 0; i < UNLINKED_OFFERS; i++) {
                    tally.list(groupOf[rng.nextInt(level.nodeCount)]);
                }
            }
            int to = tally.count() == 0 ? from : groups.bestTarget(node, from, tally);
            if (to == from) {
                continue;
            }
            groups.move(node, from, to, tally);
            groupOf[node] = to;
            // Wakes the idle neighbours outside the new group, without a branch.
            for (int i = links.starts[node]; i < links.starts[node + 1]; i++) {
                int neighbour = links.targets[i];
                int wake = idle[neighbour] & (-(groupOf[neighbour] ^ to) >>> 31);
                idle[neighbour] -= (byte) wake;
                woken[queued] = neighbour;
                queued += wake;
            }
        }
        return queued;
    }
}
