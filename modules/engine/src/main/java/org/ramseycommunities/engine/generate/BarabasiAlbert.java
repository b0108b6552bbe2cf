package org.ramseycommunities.engine.generate;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * BA(n, m, a) (Barabási and Albert 1999; Dorogovtsev, Mendes and Samukhin 2000). From a clique of m + 1: the new node
 * links to m distinct nodes, each drawn with weight a + (links received since its birth). Degrees then have a tail with
 * exponent 2 + a/m, and a = m is the classic model.
 */
public final class BarabasiAlbert extends DescribedModel {
    public static final Parameter<Integer> LINKS =
            Parameter.integer("m", "Links per node m", "The links that each new node makes.", 2, 1, 10_000);
    /** Empty stands for a = m. */
    public static final Parameter<OptionalDouble> ATTRACTIVENESS = Parameter.text("a", "Attractiveness a",
            "A node's weight before it receives any link. Less gives larger hubs; m is the classic model.",
            OptionalDouble.empty(), "a number above 0 and up to 1000000000, or m", BarabasiAlbert::parseAttractiveness,
            value -> value.isEmpty() ? "m"
                    : BigDecimal.valueOf(value.getAsDouble()).stripTrailingZeros().toPlainString());

    BarabasiAlbert() {
        super("ba", "Barabási–Albert", "Each new node links to m nodes anywhere, chosen in proportion to a plus the "
                + "links that they have received.", List.of(LINKS, ATTRACTIVENESS));
    }

    @Override
    public int smallestSize(Settings settings) {
        return settings.get(LINKS) + 1;
    }

    @Override
    public double expectedEdges(int nodes, Settings settings) {
        int links = settings.get(LINKS);
        return links * (nodes - (links + 1) / 2.0);
    }

    @Override
    public String arguments(Settings settings) {
        int links = settings.get(LINKS);
        return settings.get(ATTRACTIVENESS).orElse(links) == links ? "m=" + links : super.arguments(settings);
    }

    @Override
    public EdgeList grow(int nodes, Settings settings, Run run) {
        int links = settings.get(LINKS);
        double attractiveness = settings.get(ATTRACTIVENESS).orElse(links);
        EdgeList.Builder edges = new EdgeList.Builder(nodes, (int) expectedEdges(nodes, settings));
        for (int node = 1; node <= links; node++) {
            for (int older = 0; older < node; older++) {
                edges.link(node, older);
            }
        }
        Rng rng = run.newRng();
        Pacer pacer = new Pacer(run, nodes);
        // A node stands here once for each link received, so a uniform entry is a draw in proportion to them.
        int[] receivers = new int[(nodes - links - 1) * links];
        boolean[] chosen = new boolean[nodes];
        for (int node = links + 1; node < nodes; node++) {
            int received = (node - links - 1) * links;
            double byLinks = received / (received + attractiveness * node);
            for (int i = received; i < received + links; i++) {
                int target;
                do {
                    target = rng.nextDouble() < byLinks ? receivers[rng.nextInt(received)] : rng.nextInt(node);
                } while (chosen[target]);
                chosen[target] = true;
                receivers[i] = target;
            }
            for (int i = received; i < received + links; i++) {
                chosen[receivers[i]] = false;
                edges.link(node, receivers[i]);
            }
            pacer.at(node, links);
        }
        return edges.build();
    }

    private static OptionalDouble parseAttractiveness(String text) {
        if (text.isEmpty() || text.equalsIgnoreCase("m")) {
            return OptionalDouble.empty();
        }
        double value = new BigDecimal(text).doubleValue();
        if (value <= 0 || value > 1e9) {
            throw new IllegalArgumentException();
        }
        return OptionalDouble.of(value);
    }
}
