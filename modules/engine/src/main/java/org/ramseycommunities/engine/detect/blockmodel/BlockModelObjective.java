package org.ramseycommunities.engine.detect.blockmodel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A general block model on one graph, flat or nested. */
final class BlockModelObjective implements Objective {
    private final Graph graph;
    private final Variant variant;
    private final boolean nested;
    private final DescriptionLength length;
    private final Score oneGroupScore;

    BlockModelObjective(Graph graph, Variant variant, boolean nested) {
        this.nested = nested;
        this.graph = graph;
        this.variant = variant;
        length = new DescriptionLength(graph, variant);
        oneGroupScore = length.general(Partition.oneGroup(graph.nodeCount()));
    }

    @Override
    public Score score(Partition partition) {
        return score(Hierarchy.flat(partition));
    }

    @Override
    public Score score(Hierarchy hierarchy) {
        if (hierarchy.finest().groupCount() == 1) {
            return oneGroupScore;
        }
        return nested ? length.nested(hierarchy) : length.general(hierarchy.finest());
    }

    @Override
    public Partition search(Run run) {
        return searchLevels(run).finest();
    }

    @Override
    public Hierarchy searchLevels(Run run) {
        return renumbered(run, nodes -> nested ? new NestedSearch(nodes, variant, oneGroupScore.total(), run).find()
                : List.of(new BlockSearch(nodes, variant, oneGroupScore.total(), false, run).find()));
    }

    @Override
    public Partition searchForWitness(Run run) {
        return renumbered(run,
                nodes -> List.of(new BlockSearch(nodes, variant, oneGroupScore.total(), true, run).find())).finest();
    }

    @Override
    public List<String> remarks(Partition partition) {
        if (graph.edgeCount() == 0) {
            return List.of("The graph has no edges, so there is nothing to tell its nodes apart by.");
        }
        if (partition.groupCount() == 1) {
            return List.of("Every division that was tried takes more to describe than it saves: to this model the"
                    + " network looks like a random one with the same "
                    + (variant == Variant.PLAIN ? "number of edges." : "degrees."),
                    "A small or sparse network can have groups and still hold too little evidence for them. Try a"
                    + " higher effort, weights if they count repeated contacts, or the assortative model, which needs"
                    + " less evidence for dense groups. Modularity will divide any network, even a random one.");
        }
        return variant == Variant.DEGREE_CORRECTED ? List.of() : List.of("Without degree correction, differences in"
                + " degree alone can make groups, even in a randomly rewired network.");
    }

    /** Searches a copy numbered breadth first, which puts neighbours near each other in memory. */
    private Hierarchy renumbered(Run run, Function<Units, List<Labels>> search) {
        Labels together = Labels.allSame(graph.nodeCount());
        int[] order = Traversal.breadthFirst(length.nodes(), together, run.derive(-1).newRng());
        Labels labels = Labels.allDifferent(order.length).over(new Labels(order, order.length));
        run.checkCancelled();
        List<Partition> levels = new ArrayList<>();
        for (Labels level : search.apply(length.nodes().joined(labels))) {
            labels = labels.then(level);
            levels.add(Partition.of(labels.values));
        }
        return Hierarchy.of(levels);
    }
}
