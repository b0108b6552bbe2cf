package org.ramseycommunities.engine.detect.blockmodel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ramseycommunities.engine.detect.multilevel.MoveChecks;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Rng;

class MoveTest {
    /** What a move takes along. */
    enum Moved { NODE, CLUMP, WHOLE_GROUP }

    @Property(seed = "1", tries = 400)
    void changeEqualsAFullRescoring(@ForAll long seed, @ForAll boolean directed, @ForAll Variant variant,
            @ForAll Moved moved) {
        Rng rng = new Rng(seed);
        // Small enough for the search's ln q to be exact.
        Graph graph = MoveChecks.multigraph(rng, directed);
        DescriptionLength exact = new DescriptionLength(graph, variant);
        Units nodes = variant == Variant.MULTIGRAPH ? exact.nodes().asNodes() : exact.nodes();
        Labels unitOf = moved == Moved.NODE ? Labels.allDifferent(graph.nodeCount())
                : randomLabels(graph.nodeCount(), 12, rng);
        Units units = nodes.joined(unitOf);
        Blocks blocks = new Blocks(units, Grouping.flat(
                moved == Moved.WHOLE_GROUP ? Labels.allDifferent(units.count) : randomLabels(units.count, 5, rng)),
                variant);
        Move move = Move.in(blocks);
        for (int step = 0; step < 25; step++) {
            int unit = rng.nextInt(units.count);
            int to = blocks.groupOf[rng.nextInt(units.count)];
            if (to != blocks.groupOf[unit]) {
                double before = rescore(exact, unitOf, blocks);
                double keptBefore = blocks.length();
                move.pickUp(unit);
                double change = move.leaveCost() + move.joinCost(to, Double.POSITIVE_INFINITY);
                move.putDown(to);
                assertEquals(rescore(exact, unitOf, blocks) - before, change, 1e-9);
                assertEquals(blocks.length() - keptBefore, change, 1e-9);
            }
        }
    }

    private static double rescore(DescriptionLength exact, Labels unitOf, Blocks blocks) {
        Labels groups = unitOf.then(blocks.grouping().groups);
        if (blocks.variant != Variant.MULTIGRAPH) {
            return exact.general(Partition.of(groups.values)).total();
        }
        Units joined = exact.nodes().joined(groups);
        return DescriptionLength.partitionCost(groups.values.length, joined) + Multigraphs.total(joined)
                + DescriptionLength.edgeCountsCost(groups.count, joined.edgeCount, joined.sideBits);
    }

    private static Labels randomLabels(int count, int bound, Rng rng) {
        return Labels.compacted(IntStream.range(0, count).map(unit -> rng.nextInt(bound)).toArray(), bound);
    }
}
