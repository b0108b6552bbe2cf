package org.ramseycommunities.engine.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Monitor;
import org.ramseycommunities.engine.run.Run;

/** What each model's networks must be. */
class ModelsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"ls|1|500|997", "ls|1|2|1", "ds|0|500|499", "ws|1,2 0.3|500|1000",
        "ws|1,2 1|5|10", "ws|3,7,8 1|18|54", "ba|3|500|1494", "ba|40 0.001|100|3180", "ba|1|2|1", "bb|1 1|500|997",
        "bb|3 2|500|665", "bb|1 3|500|997", "bb|2 6|500|748", "bb|1 any|500|997"})
    void edgeCountsAreExact(String id, String arguments, int nodes, int expected) {
        Model model = Models.ALL.byId(id);
        EdgeList edges = Networks.grow(id, arguments, nodes, 3);
        assertEquals(expected, edges.size());
        assertEquals(expected, model.expectedEdges(nodes, Networks.settings(model, arguments)), 1e-6);
        assertEquals(2 * expected, Networks.links(edges).size(), "no loops or repeats");
    }

    @ParameterizedTest
    @CsvSource({"ls, 2, 3000", "ls, 20, 3000", "ds, 0.3, 200", "ds, 0.5, 200", "ds, 0.9, 200", "ds, 1, 50"})
    void otherNetworksAreSimpleWithTheExpectedMeanSize(String id, String arguments, int nodes) {
        Model model = Models.ALL.byId(id);
        double mean = IntStream.range(0, 60_000 / nodes).map(seed -> {
            EdgeList edges = Networks.grow(id, arguments, nodes, seed);
            assertEquals(2 * edges.size(), Networks.links(edges).size());
            return edges.size();
        }).average().orElseThrow();
        assertEquals(mean, model.expectedEdges(nodes, Networks.settings(model, arguments)), 0.05 * mean);
    }

    @Test
    void theSeedAloneDecidesTheNetwork() {
        for (Model model : List.of(Models.LS, Models.DS, Models.WS, Models.BA, Models.BB)) {
            Function<Run, Set<Long>> grown =
                    run -> Networks.pairs(Generation.grow(model, Settings.DEFAULTS, 200, run).edges());
            assertEquals(grown.apply(Run.seeded(1)), grown.apply(new Run(1, 4, Monitor.NONE)));
            assertNotEquals(grown.apply(Run.seeded(1)), grown.apply(Run.seeded(2)));
        }
    }

    @ParameterizedTest
    @CsvSource({"ls, 3", "ba, 2", "bb, 2 2"})
    void anEarlierStageIsThePartBornFirst(String id, String arguments) {
        Set<Long> later = Networks.pairs(Networks.grow(id, arguments, 200, 1));
        later.removeIf(pair -> Pairs.second(pair) >= 100);
        assertEquals(Networks.pairs(Networks.grow(id, arguments, 100, 1)), later);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.3", "0.5", "0.8"})
    void duplicationAndSplittingMakeNoTriangle(String rate) {
        assertEquals(4, Networks.girth(Networks.grow("ds", rate, 200, 1)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void theShortestCycleOfABubbleHasTheChainAndOneLink(int chain) {
        assertEquals(chain + 2, Networks.girth(Networks.grow("bb", chain + " 1", 200, 1)));
    }

    @Test
    void withoutRewiringTheRingIsExact() {
        assertEquals(ExactRules.ring(40, 1, 5, 19), Networks.pairs(Networks.grow("ws", "{19,1,5} 0", 40, 1)));
    }

    /** The share of nodes that have received at least k links falls as (k + a + a/2m) to the power 1 - exponent. */
    @ParameterizedTest
    @CsvSource({"2, 2", "4, 1", "2, 0.7", "3, 4.5"})
    void attachmentHasTheTailExponentOfItsAttractiveness(int links, double attractiveness) {
        int nodes = 200_000;
        Adjacency graph = Networks.links(Networks.grow("ba", links + " " + attractiveness, nodes, 1));
        IntToDoubleFunction logTail = received -> Math.log(IntStream.range(0, nodes)
                .filter(node -> graph.neighbourCount(node) >= links + received).count());
        double shift = attractiveness + attractiveness / (2 * links);
        double exponent = 1 + (logTail.applyAsDouble(10) - logTail.applyAsDouble(60))
                / Math.log((60 + shift) / (10 + shift));
        assertEquals(2 + attractiveness / links, exponent, 0.08);
    }

    @Test
    void aSizeThatDoesNotExistIsRoundedUpWithANote() {
        Generation grown = Generation.grow(Models.BB, Networks.settings(Models.BB, "3 any"), 100, Run.seeded(1));
        assertEquals("BB(101, L=3, W=any)", grown.label());
        assertEquals(List.of("BB(L=3, W=any) has no network of 100 nodes, so the size was rounded up to 101."),
                grown.notes());
    }

    @Test
    void labelsNameSizeAndParameters() {
        assertEquals("LS(1000, d=1)", Models.LS.label(1000, Settings.DEFAULTS));
        assertEquals("WS(K={1,2}, p=0.1)", Models.WS.label(Settings.DEFAULTS));
        assertEquals("BA(m=3)", Models.BA.label(Networks.settings(Models.BA, "3 3.0")));
        assertEquals("BA(m=3, a=0.5)", Models.BA.label(Networks.settings(Models.BA, "3 .5")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"ws|1,2|4|at least 5 nodes", "ba|3|3|at least 4 nodes", "ws|1,1|9|different",
        "ws|0,1|9|positive", "ws|,|9|Offsets", "ba|2 0|9|above 0", "bb|1 0|9|or any", "ds|1.5|9|from 0 to 1",
        "ds|0.9|1000000|DS(1000000, q=0.9) would have about", "ls|1|2000000000|Nodes must be"})
    void badRequestsAreRefusedWithTheCause(String id, String arguments, int nodes, String cause) {
        String message = assertThrows(InputException.class, () -> Networks.grow(id, arguments, nodes, 1)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void theCallersOwnMemoryCounts() {
        assertEquals(1000, Generation.check(Models.LS, Settings.DEFAULTS, 1000, Footprint.ENGINE));
        Footprint greedy = Footprint.ENGINE.plus(0, Runtime.getRuntime().maxMemory() / 1000.0);
        assertTrue(assertThrows(InputException.class, () -> Generation.check(Models.LS, Settings.DEFAULTS, 1000,
                greedy)).getMessage().contains("-Xmx"));
    }

    @Test
    void everyModelCancelsPartWay() {
        for (Model model : Models.ALL.list()) {
            AtomicInteger checks = new AtomicInteger();
            Run run = new Run(1, 1, () -> checks.incrementAndGet() > 1);
            assertThrows(CancellationException.class,
                    () -> model.grow(model.roundUp(200_000, Settings.DEFAULTS), Settings.DEFAULTS, run), model.id());
        }
    }

    @Test
    void aRandomGraphIsSimpleUpToTheClique() {
        assertEquals(3000, Networks.links(RandomGraph.of(500, 1500, 1)).size());
        assertEquals(90, Networks.links(RandomGraph.of(10, 45, 1)).size());
        assertThrows(InputException.class, () -> RandomGraph.of(10, 46, 1));
    }
}
