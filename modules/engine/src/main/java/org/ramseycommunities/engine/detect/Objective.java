package org.ramseycommunities.engine.detect;

import java.util.List;
import java.util.Map;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** One detector's score on one graph, and its search for the best partition. Several threads may share it. */
public interface Objective {
    /** The exact score of any partition of the graph. */
    Score score(Partition partition);

    /** The exact score of groups within groups. An objective without levels scores the finest. */
    default Score score(Hierarchy hierarchy) {
        return score(hierarchy.finest());
    }

    /** One independent start, on a graph that has edges. The result depends on the run's seed, not on its threads. */
    Partition search(Run run);

    /** As {@link #search}, with every level that the objective has. */
    default Hierarchy searchLevels(Run run) {
        return Hierarchy.flat(search(run));
    }

    /** As {@link #search}, but free to stop at the first partition that scores better than one group. */
    default Partition searchForWitness(Run run) {
        return search(run);
    }

    /** Further figures for every node, such as its flow, by name. */
    default Map<String, double[]> nodeValues() {
        return Map.of();
    }

    /** Sentences that the user should read with this partition. For one group: why, and what else to try. */
    List<String> remarks(Partition partition);
}
