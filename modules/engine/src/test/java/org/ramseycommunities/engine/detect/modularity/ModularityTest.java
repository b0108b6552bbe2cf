package org.ramseycommunities.engine.detect.modularity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.detect.multilevel.MoveChecks;
import org.ramseycommunities.engine.generate.RandomGraph;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.graph.Shapes;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

class ModularityTest {
    @Property(seed = "1", tries = 300)
    void movesAgreeWithAFullRescoring(@ForAll long seed, @ForAll boolean directed) {
        Rng rng = new Rng(seed);
        Graph graph = MoveChecks.multigraph(rng, directed);
        Modularity exact = new Modularity(graph);
        new MoveChecks(partition -> -exact.score(partition).total(), partition -> 0, 1e-5)
                .check(ModularityGroups.finestLevel(graph, 1), ModularityGroups.exact(graph.nodeCount()), rng);
    }

    @Test
    void everyGroupIsConnected() {
        for (int seed = 1; seed <= 10; seed++) {
            Detection found = Detection.find(Detectors.MODULARITY, Settings.DEFAULTS,
                    RandomGraph.of(3000, 4000, seed), Run.seeded(seed));
            int[] pieces = IntStream.range(0, 3000).toArray();
            for (int[] before = null; !Arrays.equals(before, pieces);) {
                before = pieces.clone();
                found.graph().forEachEdge((from, to, weight) -> {
                    if (found.partition().groupOf(from) == found.partition().groupOf(to)) {
                        pieces[from] = Math.min(pieces[from], pieces[to]);
                        pieces[to] = pieces[from];
                    }
                });
            }
            assertEquals(found.partition(), Partition.of(pieces));
        }
    }

    @Test
    void theBarbellScoresAsByHandAndCarriesAWarning() {
        Detection barbell = Detection.find(Detectors.MODULARITY, Settings.DEFAULTS, Shapes.barbell(), Run.seeded(1));
        assertEquals(90.0 / 91, barbell.score().terms().get(0).value(), 1e-12);
        assertEquals(-0.5, barbell.score().terms().get(1).value(), 1e-12);
        assertEquals(0, barbell.oneGroupScore().total());
        assertTrue(barbell.remarks().get(0).contains("even a random one"));
    }
}
