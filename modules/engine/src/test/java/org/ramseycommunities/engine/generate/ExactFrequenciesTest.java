package org.ramseycommunities.engine.generate;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** At tiny sizes, each model makes each network as often as its rule says. */
class ExactFrequenciesTest {
    private static final int SAMPLES = 20_000;

    @ParameterizedTest
    @CsvSource({"6, 1", "5, 2", "5, 3"})
    void localSearch(int nodes, int depth) {
        check(ExactRules.localSearch(nodes, depth), Models.LS, "" + depth, nodes);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.7})
    void duplicationSplit(double rate) {
        check(ExactRules.duplicationSplit(6, rate), Models.DS, "" + rate, 6);
    }

    @Test
    void wattsStrogatz() {
        check(ExactRules.wattsStrogatz(5, new int[] {1}, 0.6), Models.WS, "1 0.6", 5);
    }

    @Test
    void wattsStrogatzWhereNodesRunOutOfFreeTargets() {
        check(ExactRules.wattsStrogatz(6, new int[] {1, 2}, 0.5), Models.WS, "1,2 0.5", 6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 7})
    void barabasiAlbert(double attractiveness) {
        check(ExactRules.barabasiAlbert(6, attractiveness), Models.BA, "2 " + attractiveness, 6);
    }

    @ParameterizedTest
    @CsvSource({"6, 1, 1", "8, 2, 1", "6, 1, 2", "8, 2, 2", "11, 3, 3", "6, 2, 2147483647"})
    void bubble(int nodes, int chain, int reach) {
        check(ExactRules.bubble(nodes, chain, reach), Models.BB, chain + " " + reach, nodes);
    }

    /** Tiny bubbles have hardly a pair out of reach, so the draws are also tested on a larger network with hubs. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void pairsWithinReachAreUniform(int reach) {
        EdgeList edges = Networks.grow("bb", "3 1", 32, 5);
        NearPairs pairs = NearPairs.within(reach, 32, edges.size(), Run.seeded(1));
        IntStream.range(1, edges.size()).forEach(edge -> pairs.link(edges.source(edge), edges.target(edge)));
        List<Long> near = ExactRules.pairsWithin(Networks.pairs(edges), 32, reach);
        assertTrue(near.size() < 32 * 31);
        Rng rng = new Rng(reach);
        Networks.assertFrequencies(near.stream().collect(Collectors.toMap(pair -> pair, pair -> 1.0 / near.size())),
                5 * SAMPLES, sample -> pairs.draw(32, rng));
    }

    private static void check(Map<Set<Long>, Double> exact, Model model, String arguments, int nodes) {
        Settings settings = Networks.settings(model, arguments);
        Networks.assertFrequencies(exact, SAMPLES,
                seed -> Networks.pairs(model.grow(nodes, settings, Run.seeded(seed))));
    }
}
