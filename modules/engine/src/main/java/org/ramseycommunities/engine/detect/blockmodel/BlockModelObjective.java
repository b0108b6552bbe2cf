package org.ramseycommunities.engine.detect.blockmodel;

import java.util.List;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A general block model on one graph. */
final class BlockModelObjective implements Objective {
    private final Graph graph;
    private final Variant variant;
    private final DescriptionLength length;
    private final Score oneGroupScore;

    BlockModelObjective(Graph graph, Variant variant) {
        this.graph = graph;
        this.variant = variant;
        length = new DescriptionLength(graph, variant);
        oneGroupScore = length.general(Partition.oneGroup(graph.nodeCount()));
    }

    @Override
    public Score score(Partition partition) {
        return partition.groupCount() == 1 ? oneGroupScore : length.general(partition);
    }

    @Override
    public Partition search(Run run) {
        return new BlockSearch(length.nodes(), variant, oneGroupScore.total(), false, run).find();
    }

    @Override
    public Partition searchForWitness(Run run) {
        return new BlockSearch(length.nodes(), variant, oneGroupScore.total(), true, run).find();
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
}
