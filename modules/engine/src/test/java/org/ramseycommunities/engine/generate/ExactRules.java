package org.ramseycommunities.engine.generate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The slow, obvious twins of the models: every network that a rule can make, with its exact probability. */
final class ExactRules {
    private ExactRules() {
    }

    /** One step of a rule, as a list of what may come of a network. */
    private interface Step {
        void branch(Set<Long> graph, int node, BiConsumer<Set<Long>, Double> outcome);
    }

    static Map<Set<Long>, Double> localSearch(int nodes, int depth) {
        return unfold(clique(2), IntStream.range(2, nodes), (graph, node, outcome) -> {
            for (int start = 0; start < node; start++) {
                walk(graph, with(graph, node, start), node, start, depth, 1.0 / node, outcome);
            }
        });
    }

    static Map<Set<Long>, Double> duplicationSplit(int nodes, double rate) {
        return unfold(clique(2), IntStream.range(2, nodes), (graph, node, outcome) -> {
            for (int parent = 0; parent < node; parent++) {
                int[] neighbours = neighbours(graph, parent);
                outcome.accept(with(graph, node, neighbours), rate / node);
                for (int other : neighbours) {
                    outcome.accept(without(with(graph, node, parent, other), parent, other),
                            (1 - rate) / node / neighbours.length);
                }
            }
        });
    }

    static Map<Set<Long>, Double> wattsStrogatz(int nodes, int[] offsets, double rewiring) {
        return unfold(ring(nodes, offsets), IntStream.range(0, nodes * offsets.length), (graph, link, outcome) -> {
            int node = link / offsets.length;
            int old = (node + offsets[link % offsets.length]) % nodes;
            int[] free = IntStream.range(0, nodes)
                    .filter(other -> other != node && !graph.contains(Pairs.unordered(node, other))).toArray();
            outcome.accept(graph, free.length == 0 ? 1 : 1 - rewiring);
            for (int target : free) {
                outcome.accept(without(with(graph, node, target), node, old), rewiring / free.length);
            }
        });
    }

    /** With m = 2. */
    static Map<Set<Long>, Double> barabasiAlbert(int nodes, double attractiveness) {
        return unfold(clique(3), IntStream.range(3, nodes), (graph, node, outcome) -> {
            double[] weights =
                    IntStream.range(0, node).mapToDouble(old -> attractiveness + neighbours(graph, old).length - 2)
                            .toArray();
            double total = Arrays.stream(weights).sum();
            for (long pair : orderedPairs(node)) {
                double first = weights[Pairs.first(pair)];
                outcome.accept(with(graph, node, Pairs.first(pair), Pairs.second(pair)),
                        first / total * weights[Pairs.second(pair)] / (total - first));
            }
        });
    }

    static Map<Set<Long>, Double> bubble(int nodes, int chain, int reach) {
        return unfold(clique(2), IntStream.iterate(2, node -> node < nodes, node -> node + chain),
                (graph, node, outcome) -> {
                    List<Long> near = pairsWithin(graph, node, reach);
                    for (long pair : near) {
                        Set<Long> grown = with(graph, node, Pairs.first(pair));
                        for (int next = node + 1; next < node + chain; next++) {
                            grown = with(grown, next, next - 1);
                        }
                        outcome.accept(with(grown, node + chain - 1, Pairs.second(pair)), 1.0 / near.size());
                    }
                });
    }

    static List<Long> pairsWithin(Set<Long> graph, int nodes, int reach) {
        return orderedPairs(nodes).stream().filter(pair -> {
            Set<Integer> ball = new HashSet<>(Set.of(Pairs.first(pair)));
            for (int step = 0; step < Math.min(reach, nodes); step++) {
                Set.copyOf(ball).forEach(node -> Arrays.stream(neighbours(graph, node)).forEach(ball::add));
            }
            return ball.contains(Pairs.second(pair));
        }).collect(Collectors.toList());
    }

    static Set<Long> ring(int nodes, int... offsets) {
        return IntStream.range(0, nodes).boxed().flatMap(node -> Arrays.stream(offsets)
                .mapToObj(offset -> Pairs.unordered(node, (node + offset) % nodes))).collect(Collectors.toSet());
    }

    static List<Long> orderedPairs(int nodes) {
        return IntStream.range(0, nodes * nodes).filter(cell -> cell / nodes != cell % nodes)
                .mapToObj(cell -> Pairs.of(cell / nodes, cell % nodes)).collect(Collectors.toList());
    }

    private static Map<Set<Long>, Double> unfold(Set<Long> start, IntStream steps, Step step) {
        Map<Set<Long>, Double> now = Map.of(start, 1.0);
        for (int node : steps.toArray()) {
            Map<Set<Long>, Double> next = new HashMap<>();
            now.forEach((graph, chance) ->
                    step.branch(graph, node, (grown, share) -> next.merge(grown, chance * share, Double::sum)));
            now = next;
        }
        return now;
    }

    private static void walk(Set<Long> graph, Set<Long> grown, int node, int at, int stepsLeft, double chance,
            BiConsumer<Set<Long>, Double> outcome) {
        if (stepsLeft == 0) {
            outcome.accept(grown, chance);
            return;
        }
        int[] neighbours = neighbours(graph, at);
        for (int next : neighbours) {
            walk(graph, with(grown, node, next), node, next, stepsLeft - 1, chance / neighbours.length, outcome);
        }
    }

    private static Set<Long> clique(int nodes) {
        return orderedPairs(nodes).stream().filter(pair -> Pairs.first(pair) < Pairs.second(pair))
                .collect(Collectors.toSet());
    }

    private static int[] neighbours(Set<Long> graph, int node) {
        return graph.stream().filter(pair -> Pairs.first(pair) == node || Pairs.second(pair) == node)
                .mapToInt(pair -> Pairs.first(pair) + Pairs.second(pair) - node).toArray();
    }

    private static Set<Long> with(Set<Long> graph, int node, int... others) {
        Set<Long> grown = new HashSet<>(graph);
        Arrays.stream(others).forEach(other -> grown.add(Pairs.unordered(node, other)));
        return grown;
    }

    private static Set<Long> without(Set<Long> graph, int one, int other) {
        graph.remove(Pairs.unordered(one, other));
        return graph;
    }
}
