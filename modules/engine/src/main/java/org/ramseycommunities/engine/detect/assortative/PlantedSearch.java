package org.ramseycommunities.engine.detect.assortative;

import org.ramseycommunities.engine.detect.modularity.ModularityGroups;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.MultilevelSearch;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/**
 * One start of the assortative search. From single nodes the planted score gives little guidance, so modularity makes
 * too many small groups first. Joining one pair rarely pays until many join, so their number is then forced down.
 */
final class PlantedSearch {
    /** Times √E, a resolution that gives more groups than the model keeps. */
    private static final double RESOLUTION = 0.1;
    /** From this resolution on, a second descent starts from ordinary modularity. */
    private static final double FINE_RESOLUTION = 4;
    private static final int MAX_POLISHING_ROUNDS = 8;
    /** Polishing stops at this gain in nats per edge. */
    private static final double WORTHWHILE_GAIN = 2e-3;
    /** In nats. More than the error of the search's approximate counts. */
    private static final double CLEAR_MARGIN = 2;
    /** A miss by fewer nats than this earns another descent. */
    private static final double NEAR_MISS = 20;
    /** In nats per edge: a miss that polishing may make up, and one that calls for far fewer groups. */
    private static final double POLISHING_REACH = 0.01;
    private static final double FAR_MISS = 0.2;
    private static final int MAX_DESCENTS = 4;
    /** Graphs with fewer edges have few groups, where luck matters, and further descents cost little. */
    private static final int SMALL_GRAPH = 10_000;

    private final Graph graph;
    private final Level finest;
    private final Run run;
    private final MultilevelSearch search;
    private final PlantedGroups groups;
    private final double oneGroupCost;
    private int[] best;
    private double lowest = Double.POSITIVE_INFINITY;
    private double goodEnough = Double.NEGATIVE_INFINITY;

    PlantedSearch(Graph graph, Level finest, Run run) {
        this.graph = graph;
        this.finest = finest;
        this.run = run;
        search = new MultilevelSearch(finest, run);
        groups = new PlantedGroups(graph);
        best = new int[graph.nodeCount()];
        search.resume(groups, best);
        oneGroupCost = groups.cost();
    }

    Partition best() {
        double resolution = Math.max(1.5, RESOLUTION * Math.sqrt(graph.edgeCount()));
        for (int descent = 0; descent < MAX_DESCENTS && lowest > goodEnough; descent++) {
            descend(descent % 2 == 0 ? resolution : descent == 1 ? 1 : Math.sqrt(resolution));
            boolean worthMore = lowest < oneGroupCost ? graph.edgeCount() < SMALL_GRAPH
                    : lowest < oneGroupCost + NEAR_MISS;
            // In a large graph, a few large groups can be out of reach from many small ones.
            if (!worthMore && (descent > 0 || resolution < FINE_RESOLUTION)) {
                break;
            }
        }
        run.progress(0.7);
        polish();
        return Partition.of(best);
    }

    Partition witness() {
        goodEnough = oneGroupCost - CLEAR_MARGIN;
        return best();
    }

    private void descend(double resolution) {
        search.build(ModularityGroups.guide(finest, resolution));
        run.progress(0.2);
        groups.removeLimit();
        search.resume(groups, withIsolatedNodesTogether(search.labels()));
        keepIfBest();
        double previous = Double.POSITIVE_INFINITY;
        int limit = Integer.MAX_VALUE;
        while (lowest > goodEnough) {
            search.refine();
            keepIfBest();
            double cost = groups.cost();
            limit = Math.min(limit, groups.count());
            if (limit <= 2 || cost > previous && previous < oneGroupCost) {
                return;
            }
            previous = cost;
            limit = Math.max(2, (int) (limit * shareToKeep(limit, cost - oneGroupCost)));
            groups.limitTo(limit);
        }
    }

    /** Steps are small only where a good partition may lie between them. */
    private double shareToKeep(int groupCount, double excessCost) {
        if (excessCost <= 0 || groupCount <= 10) {
            return 0.7;
        }
        return groupCount > 50 && excessCost > FAR_MISS * graph.edgeCount() ? 0.15 : 0.4;
    }

    private void polish() {
        if (lowest <= goodEnough || lowest > oneGroupCost + POLISHING_REACH * graph.edgeCount() + NEAR_MISS) {
            return;
        }
        groups.removeLimit();
        search.resume(groups, best);
        for (int round = 0; round < MAX_POLISHING_ROUNDS && lowest > goodEnough; round++) {
            double gain = search.refine();
            keepIfBest();
            if (gain < WORTHWHILE_GAIN * graph.edgeCount()) {
                return;
            }
        }
    }

    private int[] withIsolatedNodesTogether(int[] labels) {
        int first = -1;
        for (int node = 0; node < labels.length; node++) {
            if (graph.out().neighbourCount(node) == 0 && graph.loopWeight(node) == 0) {
                first = first < 0 ? node : first;
                labels[node] = labels[first];
            }
        }
        return labels;
    }

    private void keepIfBest() {
        double cost = groups.cost();
        if (cost < lowest && groups.allDense()) {
            lowest = cost;
            best = search.labels();
        }
    }
}
