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
    /** From this resolution on, a few large groups can be out of reach, unless a descent starts from 1. */
    private static final double FINE_RESOLUTION = 4;
    /** Low enough to join the pieces of two or three weak groups, and too high to join those groups. */
    private static final double WEAK_RESOLUTION = 0.7;
    /** In nats per edge: how far from one group a cost is clearly better or worse, not just weakly. */
    private static final double CLEAR_DIFFERENCE = 0.2;
    /** The share of its links that leave a group which may be a piece of a larger one, or has blurred borders. */
    private static final double PIECE_LEAK = 0.4;
    private static final double BLURRED_LEAK = 0.1;
    private static final double NOTABLE_MASS = 0.05;
    /** With fewer edges, weak groups cannot pay for their description. */
    private static final int TINY_GRAPH = 500;
    /** With fewer edges there are few groups, so luck matters, and further descents cost little. */
    private static final int SMALL_GRAPH = 10_000;
    /** A miss by fewer nats than this earns further descents. */
    private static final double NEAR_MISS = 20;
    /** In nats. More than the error of the search's approximate counts. */
    private static final double WITNESS_MARGIN = 2;
    private static final int MAX_POLISHING_ROUNDS = 8;
    /** In nats per edge: the miss that polishing may make up, and the gain at which it stops. */
    private static final double POLISHING_REACH = 0.01;
    private static final double WORTHWHILE_GAIN = 2e-3;

    private final Graph graph;
    private final Level finest;
    private final Run run;
    private final MultilevelSearch search;
    private final PlantedGroups groups;
    private final double oneGroupCost;
    private int[] best;
    private double lowest = Double.POSITIVE_INFINITY;
    /** What the groups of the best partition are like. */
    private boolean inPieces;
    private boolean blurred;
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
        double fine = Math.max(1.5, RESOLUTION * Math.sqrt(graph.edgeCount()));
        descendIf(true, fine);
        run.progress(0.4);
        descendIf(fine >= FINE_RESOLUTION && (lowest >= oneGroupCost || inPieces) || luckMatters(), 1);
        descendIf(luckMatters(), fine);
        descendIf(luckMatters(), Math.sqrt(fine));
        run.progress(0.6);
        descendIf(isWeak(), WEAK_RESOLUTION);
        // At resolution 0 each component is a group.
        descendIf(isWeak() && lowest >= oneGroupCost, 0);
        run.progress(0.8);
        polish();
        return Partition.of(best);
    }

    Partition witness() {
        goodEnough = oneGroupCost - WITNESS_MARGIN;
        return best();
    }

    private boolean luckMatters() {
        return lowest < oneGroupCost ? graph.edgeCount() < SMALL_GRAPH : lowest < oneGroupCost + NEAR_MISS;
    }

    private boolean isWeak() {
        return graph.edgeCount() >= TINY_GRAPH
                && (lowest >= oneGroupCost || blurred && lowest > oneGroupCost - CLEAR_DIFFERENCE * graph.edgeCount());
    }

    private void descendIf(boolean wanted, double resolution) {
        if (!wanted || lowest <= goodEnough) {
            return;
        }
        search.build(ModularityGroups.guide(finest, resolution));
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
            boolean tooFine = resolution >= FINE_RESOLUTION
                    && cost > oneGroupCost + CLEAR_DIFFERENCE * graph.edgeCount();
            if (limit <= 2 || tooFine || cost > previous && previous < oneGroupCost) {
                return;
            }
            previous = cost;
            // Steps are short only where a good partition may lie between them.
            limit = Math.max(2, (int) (limit * (cost > oneGroupCost && limit > 10 ? 0.4 : 0.7)));
            groups.limitTo(limit);
        }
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

    private boolean hasGroupsLeaking(double shareOfLinks) {
        return groups.massOfLeaky(Double.POSITIVE_INFINITY, shareOfLinks) > NOTABLE_MASS * 2 * graph.totalWeight();
    }

    private void keepIfBest() {
        double cost = groups.cost();
        if (cost < lowest && groups.allDense()) {
            lowest = cost;
            best = search.labels();
            inPieces = hasGroupsLeaking(PIECE_LEAK);
            blurred = hasGroupsLeaking(BLURRED_LEAK);
        }
    }
}
