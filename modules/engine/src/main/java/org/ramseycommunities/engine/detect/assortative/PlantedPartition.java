package org.ramseycommunities.engine.detect.assortative;

import java.util.List;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.detect.blockmodel.DescriptionLength;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.GroupTotals;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/**
 * The planted partition on one undirected graph. Its score alone would also reward a core and a periphery, so the
 * search admits only partitions in which every group that has edges has more inside than its degrees predict.
 */
final class PlantedPartition implements Objective {
    private static final double NEARLY_ALL = 0.95;

    private final Graph graph;
    private final DescriptionLength length;
    private final Level finest;

    PlantedPartition(Graph graph) {
        this.graph = graph;
        length = DescriptionLength.degreeCorrected(graph);
        finest = PlantedGroups.finestLevel(graph);
    }

    @Override
    public Score score(Partition partition) {
        return length.planted(partition);
    }

    @Override
    public Partition search(Run run) {
        return new PlantedSearch(graph, finest, run).best();
    }

    @Override
    public Partition searchForWitness(Run run) {
        return new PlantedSearch(graph, finest, run).witness();
    }

    @Override
    public List<String> remarks(Partition partition) {
        if (graph.edgeCount() == 0) {
            return List.of("The graph has no edges, so no group is denser than another.");
        }
        if (partition.groupCount() == 1) {
            return List.of("Every division into dense groups that was tried takes more to describe than it saves.",
                    "Try the block model, which also finds other patterns, such as core and periphery. In a small "
                    + "network, try a higher effort, or weights if they count repeated contacts.");
        }
        GroupTotals totals = new GroupTotals(graph, partition);
        for (int group = 0; group < partition.groupCount(); group++) {
            if (totals.expectedInside(group) > 0 && totals.inside(group) <= totals.expectedInside(group)) {
                return List.of("Some of these groups have no more edges inside than their degrees predict, so the "
                        + "assortative model would not choose this partition, whatever its score.");
            }
        }
        if (totals.inside(0) > NEARLY_ALL * graph.totalWeight()) {
            return List.of("One group holds nearly all the edges. The others are set apart from it, as small "
                    + "components are, but no division of the large group was found.");
        }
        return List.of();
    }
}
