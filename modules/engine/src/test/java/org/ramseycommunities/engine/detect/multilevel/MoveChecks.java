package org.ramseycommunities.engine.detect.multilevel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Checks an objective's running cost and its choice of moves against scoring every partition afresh. */
public final class MoveChecks {
    private final ToDoubleFunction<Partition> cost;
    private final ToDoubleFunction<Partition> penalty;
    private final double tolerance;

    /** Moves are to be chosen by the cost plus the penalty. */
    public MoveChecks(ToDoubleFunction<Partition> cost, ToDoubleFunction<Partition> penalty, double tolerance) {
        this.cost = cost;
        this.penalty = penalty;
        this.tolerance = tolerance;
    }

    /** Small, with loops, repeats, weights and isolated nodes. */
    public static Graph multigraph(Rng rng, boolean directed) {
        int nodeCount = 2 + rng.nextInt(24);
        EdgeList.Builder edges = new EdgeList.Builder(nodeCount, 0);
        for (int left = 1 + rng.nextInt(60); left > 0; left--) {
            edges.arc(rng.nextInt(nodeCount), rng.nextInt(nodeCount), 1 + rng.nextInt(3));
        }
        return new EdgeRules(directed ? EdgeRules.Direction.DIRECTED : EdgeRules.Direction.UNDIRECTED,
                EdgeRules.Weights.COUNTS).apply(edges.build()).graph();
    }

    /** Moves random sets of nodes, some of them single nodes and some whole groups, between random groups. */
    public void check(Level finest, Groups groups, Rng rng) {
        Tally tally = new Tally(finest.nodeCount + 1);
        int[] partOf = randomLabels(finest.nodeCount, 2 + rng.nextInt(40), rng);
        Level level = new Aggregator(finest, tally, Run.seeded(1)).aggregate(finest, partOf, Labels.compact(partOf));
        int[] groupOf = randomLabels(level.nodeCount, 1 + rng.nextInt(6), rng);
        groups.load(level, groupOf);
        for (int step = 0; step < 10; step++) {
            int node = rng.nextInt(level.nodeCount);
            int from = groupOf[node];
            tally.restart(from);
            tally.addRow(level.links, node, groupOf);
            tally.list(groupOf[rng.nextInt(level.nodeCount)]);
            tally.list(groups.size(from) > level.size(node) ? groups.spare() : from);

            double lowest = penalised(after(partOf, groupOf, node, from));
            for (int i = 0; i < tally.count(); i++) {
                lowest = Math.min(lowest, penalised(after(partOf, groupOf, node, tally.label(i))));
            }
            assertEquals(lowest, penalised(after(partOf, groupOf, node, groups.bestTarget(node, from, tally))),
                    tolerance);

            if (tally.count() > 0) {
                int to = tally.label(rng.nextInt(tally.count()));
                Partition moved = after(partOf, groupOf, node, to);
                double change = cost.applyAsDouble(moved) - cost.applyAsDouble(after(partOf, groupOf, node, from));
                double before = groups.cost();
                groups.move(node, from, to, tally);
                groupOf[node] = to;
                assertEquals(change, groups.cost() - before, tolerance);
                assertEquals(moved.groupCount(), groups.count());
            }
        }
    }

    private double penalised(Partition partition) {
        return cost.applyAsDouble(partition) + penalty.applyAsDouble(partition);
    }

    private static Partition after(int[] partOf, int[] groupOf, int node, int to) {
        int[] moved = groupOf.clone();
        moved[node] = to;
        return Partition.of(Labels.through(partOf, moved));
    }

    private static int[] randomLabels(int count, int bound, Rng rng) {
        return IntStream.range(0, count).map(node -> rng.nextInt(bound)).toArray();
    }
}
