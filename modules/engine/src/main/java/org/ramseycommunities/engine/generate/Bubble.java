package org.ramseycommunities.engine.generate;

import java.util.List;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * BB(n, L, W) (Vazquez 2025). From one link: a chain of L new nodes joins a pair drawn uniformly from the pairs that
 * are at most W steps apart. Only the sizes 2 + kL exist.
 */
public final class Bubble extends DescribedModel {
    /** The value of {@link #REACH} that admits every pair. */
    public static final int ANY = Integer.MAX_VALUE;

    public static final Parameter<Integer> CHAIN = Parameter.integer("L", "Chain length L",
            "The nodes in each new chain. Only sizes of 2 plus a multiple of L exist.", 1, 1, 10_000);
    public static final Parameter<Integer> REACH = Parameter.text("W", "Reach W",
            "How many steps apart the two nodes that a chain joins may be, or any.", 1,
            "a whole number from 1 up, or any", Bubble::parseReach, reach -> reach == ANY ? "any" : reach.toString());

    Bubble() {
        super("bb", "Bubble", "Each step adds a chain of L nodes between two random nodes that are at most W steps "
                + "apart.", List.of(CHAIN, REACH));
    }

    @Override
    public int roundUp(int nodes, Settings settings) {
        int size = Math.max(nodes, 2);
        return size + Math.floorMod(2 - size, settings.get(CHAIN));
    }

    @Override
    public double expectedEdges(int nodes, Settings settings) {
        int chain = settings.get(CHAIN);
        return 1 + (nodes - 2) / chain * (chain + 1.0);
    }

    @Override
    public EdgeList grow(int nodes, Settings settings, Run run) {
        int chain = settings.get(CHAIN);
        int edgeCount = (int) expectedEdges(nodes, settings);
        NearPairs pairs = NearPairs.within(settings.get(REACH), nodes, edgeCount, run);
        EdgeList.Builder edges = new EdgeList.Builder(nodes, edgeCount).link(1, 0);
        Rng rng = run.newRng();
        Pacer pacer = new Pacer(run, nodes);
        for (int first = 2; first < nodes; first += chain) {
            long pair = pairs.draw(first, rng);
            int previous = Pairs.first(pair);
            for (int node = first; node < first + chain; node++) {
                edges.link(node, previous);
                pairs.link(node, previous);
                previous = node;
            }
            edges.link(previous, Pairs.second(pair));
            pairs.link(previous, Pairs.second(pair));
            pacer.at(first, pairs.cost() + chain);
        }
        return edges.build();
    }

    private static int parseReach(String text) {
        int reach = text.equalsIgnoreCase("any") ? ANY : Integer.parseInt(text);
        if (reach < 1) {
            throw new IllegalArgumentException();
        }
        return reach;
    }
}
