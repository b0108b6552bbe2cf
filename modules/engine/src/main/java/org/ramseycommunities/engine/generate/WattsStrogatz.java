package org.ramseycommunities.engine.generate;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * WS(n, K, p) (Watts and Strogatz 1998, with any offsets). On a ring, node i links to i + s for each s in K. Then each
 * link in turn, with probability p, moves its far end to a uniform node that i is not linked to, if there is one.
 */
public final class WattsStrogatz extends DescribedModel {
    private static final int MOST_OFFSETS = 500;
    private static final int LARGEST_OFFSET = 100_000_000;

    public static final Parameter<List<Integer>> OFFSETS = Parameter.text("K", "Offsets K",
            "How far along the ring each node links: 1,2 means the next node and the one after.", List.of(1, 2),
            "up to " + MOST_OFFSETS + " different positive whole numbers, such as 1,2", WattsStrogatz::parseOffsets,
            offsets -> offsets.stream().map(String::valueOf).collect(Collectors.joining(",")));
    public static final Parameter<Double> REWIRING = Parameter.real("p", "Rewiring probability p",
            "The probability that a link leaves the ring for a random node.", 0.1, 0, 1);

    WattsStrogatz() {
        super("ws", "Watts–Strogatz", "Nodes on a ring link to those K steps ahead, and each link moves to a random "
                + "node with probability p.", List.of(OFFSETS, REWIRING));
    }

    @Override
    public int smallestSize(Settings settings) {
        return 2 * Collections.max(settings.get(OFFSETS)) + 1;
    }

    @Override
    public double expectedEdges(int nodes, Settings settings) {
        return (double) nodes * settings.get(OFFSETS).size();
    }

    @Override
    public String arguments(Settings settings) {
        return "K={" + settings.text(OFFSETS) + "}, p=" + settings.text(REWIRING);
    }

    @Override
    public EdgeList grow(int nodes, Settings settings, Run run) {
        int[] offsets = settings.get(OFFSETS).stream().mapToInt(Integer::intValue).toArray();
        double rewiring = settings.get(REWIRING);
        int each = offsets.length;
        int[] targets = new int[nodes * each];
        for (int node = 0; node < nodes; node++) {
            for (int i = 0; i < each; i++) {
                targets[node * each + i] = (node + offsets[i]) % nodes;
            }
        }
        int[] degrees = new int[nodes];
        Arrays.fill(degrees, 2 * each);
        Rng rng = run.newRng();
        Pacer pacer = new Pacer(run, nodes);
        EdgeList.Builder edges = new EdgeList.Builder(nodes, targets.length);
        for (int node = 0; node < nodes; node++) {
            for (int link = node * each; link < (node + 1) * each; link++) {
                if (rng.nextDouble() < rewiring && degrees[node] < nodes - 1) {
                    int target;
                    do {
                        target = rng.nextInt(nodes);
                        pacer.at(node, each);
                    } while (target == node || points(targets, each, node, target)
                            || points(targets, each, target, node));
                    degrees[targets[link]]--;
                    degrees[target]++;
                    targets[link] = target;
                }
                edges.link(node, targets[link]);
            }
            pacer.at(node, each);
        }
        return edges.build();
    }

    private static boolean points(int[] targets, int each, int from, int to) {
        for (int link = from * each; link < (from + 1) * each; link++) {
            if (targets[link] == to) {
                return true;
            }
        }
        return false;
    }

    private static List<Integer> parseOffsets(String text) {
        List<Integer> offsets = Arrays.stream(text.replaceAll("^\\{(.*)}$", "$1").strip().split("[,;\\s]+"))
                .map(Integer::valueOf).sorted().collect(Collectors.toUnmodifiableList());
        if (offsets.isEmpty() || offsets.size() > MOST_OFFSETS || new HashSet<>(offsets).size() < offsets.size()
                || offsets.get(0) < 1 || Collections.max(offsets) > LARGEST_OFFSET) {
            throw new IllegalArgumentException();
        }
        return offsets;
    }
}
