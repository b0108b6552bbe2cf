package org.ramseycommunities.engine.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.run.Run;

/** What the generators' tests share: quick settings, and a network as plain sets. */
public final class Networks {
    private Networks() {
    }

    /** The model's parameters in their order, separated by spaces. */
    public static Settings settings(Model model, String arguments) {
        Settings settings = Settings.DEFAULTS;
        String[] texts = arguments.split(" ");
        for (int i = 0; i < texts.length; i++) {
            settings = settings.withText(model.parameters().get(i), texts[i]);
        }
        return settings;
    }

    public static EdgeList grow(String id, String arguments, int nodes, long seed) {
        Model model = Models.ALL.byId(id);
        return Generation.grow(model, settings(model, arguments), nodes, Run.seeded(seed)).edges();
    }

    static Set<Long> pairs(EdgeList edges) {
        return IntStream.range(0, edges.size()).mapToObj(edge -> edges.isDirected(edge)
                ? Pairs.of(edges.source(edge), edges.target(edge))
                : Pairs.unordered(edges.source(edge), edges.target(edge))).collect(Collectors.toSet());
    }

    static Adjacency links(EdgeList edges) {
        return EdgeRules.SIMPLE.apply(edges).graph().out();
    }

    /** The length of the shortest cycle, by a search from every node. */
    static int girth(EdgeList edges) {
        Adjacency links = links(edges);
        int girth = Integer.MAX_VALUE;
        for (int root = 0; root < edges.nodeCount(); root++) {
            Map<Integer, Integer> depths = new HashMap<>(Map.of(root, 0));
            List<Integer> queue = new ArrayList<>(List.of(root));
            for (int head = 0; head < queue.size(); head++) {
                int node = queue.get(head);
                for (int i = links.start(node); i < links.end(node); i++) {
                    Integer depth = depths.putIfAbsent(links.neighbour(i), depths.get(node) + 1);
                    if (depth == null) {
                        queue.add(links.neighbour(i));
                    } else if (depth >= depths.get(node)) {
                        girth = Math.min(girth, depth + depths.get(node) + 1);
                    }
                }
            }
        }
        return girth;
    }

    /** Fails unless every sample is possible and a chi-squared test accepts their frequencies. */
    static <T> void assertFrequencies(Map<T, Double> exact, int samples, IntFunction<T> sample) {
        assertEquals(1, exact.values().stream().mapToDouble(Double::doubleValue).sum(), 1e-9);
        Map<T, Long> counts = IntStream.range(0, samples).mapToObj(sample)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        assertTrue(exact.keySet().containsAll(counts.keySet()), "An impossible outcome was sampled.");
        List<T> outcomes = new ArrayList<>(exact.keySet());
        double pValue = new ChiSquareTest().chiSquareTest(outcomes.stream().mapToDouble(exact::get).toArray(),
                outcomes.stream().mapToLong(outcome -> counts.getOrDefault(outcome, 0L)).toArray());
        assertTrue(pValue > 1e-3, "p = " + pValue + " over " + outcomes.size() + " outcomes");
    }
}
