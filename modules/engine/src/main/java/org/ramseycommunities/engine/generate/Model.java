package org.ramseycommunities.engine.generate;

import java.util.Optional;
import java.util.stream.Collectors;
import org.ramseycommunities.engine.describe.Described;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A rule that makes simple undirected networks. {@link Generation} runs it; {@link Models} lists them all. */
public interface Model extends Described {
    /** The size of a network, for front ends. It is not among a model's own parameters. */
    Parameter<Integer> NODES = Parameter.integer("n", "Nodes", "The number of nodes.", 1000, 1, 500_000_000);

    /** The fewest nodes that a network can have. */
    int smallestSize(Settings settings);

    /** The first size that exists, counting up from {@code nodes}. */
    default int roundUp(int nodes, Settings settings) {
        return Math.max(nodes, smallestSize(settings));
    }

    /** The mean number of edges at a size that exists. Quick enough to call as the user types. */
    double expectedEdges(int nodes, Settings settings);

    /** The short name in formulae, such as {@code LS}. */
    String symbol();

    /** The parameters as a label shows them, such as {@code d=1}. */
    default String arguments(Settings settings) {
        return parameters().stream().map(parameter -> parameter.key() + "=" + settings.text(parameter))
                .collect(Collectors.joining(", "));
    }

    /** Names the model, as in {@code LS(d=1)}. */
    default String label(Settings settings) {
        return symbol() + "(" + arguments(settings) + ")";
    }

    /** Names one size of the model, as in {@code LS(1000, d=1)}. */
    default String label(int nodes, Settings settings) {
        return symbol() + "(" + nodes + ", " + arguments(settings) + ")";
    }

    /** Makes a network of a size that exists. Its nodes are numbered in order of birth. */
    EdgeList grow(int nodes, Settings settings, Run run);

    /** The communities that the rule itself puts into a network of this size, if it has any. */
    default Optional<Partition> planted(int nodes, Settings settings) {
        return Optional.empty();
    }
}
