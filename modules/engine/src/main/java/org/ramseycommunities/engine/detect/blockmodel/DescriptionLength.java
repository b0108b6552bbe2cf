package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.LogFactorial.lnBinomial;
import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;
import static org.ramseycommunities.engine.math.LogFactorial.lnMultiset;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.math.IntegerPartitions;

/**
 * The exact description length of a graph under the microcanonical block models, in nats: Peixoto (2017) for the
 * general ones, Zhang and Peixoto (2020) for the planted partition. Weights are numbers of parallel edges.
 */
public final class DescriptionLength {
    /** Keeps twice the edge count inside an int. */
    public static final int MAX_EDGES = 1_000_000_000;
    static final double LN_2 = Math.log(2);

    private final Variant variant;
    private final Units nodes;
    private final int edgeCount;
    /** The part of the adjacency term that no partition changes. */
    private final double nodeTerm;

    DescriptionLength(Graph graph, Variant variant) {
        if (graph.totalWeight() > MAX_EDGES) {
            throw new InputException(String.format(Locale.ROOT, "The weights add up to %,.0f parallel edges, but the"
                    + " block models count at most %,d. Switch weights off.", graph.totalWeight(), MAX_EDGES));
        }
        this.variant = variant;
        nodes = Units.ofNodes(graph, variant);
        edgeCount = (int) graph.totalWeight();
        double term = insideOrders(nodes) + betweenOrders(nodes);
        if (variant == Variant.DEGREE_CORRECTED) {
            for (int degree : nodes.volumes) {
                term -= lnFactorial(degree);
            }
        }
        nodeTerm = term;
    }

    public static DescriptionLength degreeCorrected(Graph graph) {
        return new DescriptionLength(graph, Variant.DEGREE_CORRECTED);
    }

    /** The cost of saying how many groups there are and how large, without saying who is in them. */
    public static double groupSizesCost(int nodeCount, int groupCount) {
        return nodeCount == 0 ? 0 : lnBinomial(nodeCount - 1, groupCount - 1) + Math.log(nodeCount);
    }

    /** The cost of the edge counts between all pairs of groups. */
    static double edgeCountsCost(int groupCount, int edgeCount, int sideBits) {
        return Multigraphs.inside(groupCount, edgeCount, sideBits);
    }

    /** The log of the number of orders in which the edges inside one unit can be listed and turned. */
    static double insideOrders(int edges, int sideBits) {
        return sideBits == 0 ? lnFactorial(edges) + LN_2 * edges : lnFactorial(edges);
    }

    /** The score under the general block model, in which any two groups can be linked at any rate. */
    public Score general(Partition partition) {
        Units groups = groups(partition);
        return score(groups, edgeCountsTerm(edgeCountsCost(groups.count, edgeCount, groups.sideBits)));
    }

    /** The score under the planted partition, in which edges between groups fall evenly. Undirected graphs only. */
    public Score planted(Partition partition) {
        Units groups = groups(partition);
        int inside = 0;
        for (int edges : groups.inside) {
            inside += edges;
        }
        int between = edgeCount - inside;
        double edgeCounts = lnMultiset(groups.count, inside);
        if (groups.count > 1) {
            edgeCounts += betweenOrders(groups) - lnFactorial(between) + between * lnBinomial(groups.count, 2)
                    + Math.log(edgeCount + 1.0);
        }
        return score(groups, edgeCountsTerm(edgeCounts));
    }

    /** The score under the nested model, in which each level is a block model of the one below (Peixoto 2014). */
    Score nested(Hierarchy hierarchy) {
        Units finest = groups(hierarchy.finest());
        Units groups = finest;
        double above = 0;
        for (int level = 0; groups.count > 1; level++) {
            int[] parents = new int[groups.count];
            for (int group = 0; group < groups.count; group++) {
                parents[group] = hierarchy.parent(level, group);
            }
            int parentCount = level + 1 < hierarchy.levelCount() ? hierarchy.level(level + 1).groupCount() : 1;
            groups = groups.asNodes().joined(new Labels(parents, parentCount));
            above += partitionCost(parents.length, groups) + Multigraphs.total(groups);
        }
        return score(finest, new Score.Term("Upper levels", "the groups of groups, and the edge counts given them",
                above));
    }

    Units nodes() {
        return nodes;
    }

    private Units groups(Partition partition) {
        return nodes.joined(new Labels(partition.toArray(), partition.groupCount()));
    }

    private Score score(Units groups, Score.Term edgeCounts) {
        double adjacency = nodeTerm - insideOrders(groups) - betweenOrders(groups);
        for (int i = 0; i < groups.volumes.length; i++) {
            adjacency += variant == Variant.PLAIN
                    ? Variant.uniformEnds(groups.volumes[i], groups.sizes[i >> groups.sideBits])
                    : lnFactorial(groups.volumes[i]);
        }
        List<Score.Term> terms = new ArrayList<>();
        terms.add(new Score.Term("Partition", "which group each node is in", partitionCost(nodes.count, groups)));
        terms.add(edgeCounts);
        if (variant == Variant.DEGREE_CORRECTED) {
            terms.add(new Score.Term("Degrees", "each node's degree, given its group", degreesCost(groups)));
        }
        terms.add(new Score.Term("Adjacency", "which nodes the edges join, given the rest", adjacency));
        return new Score(Score.Measure.DESCRIPTION_LENGTH, terms);
    }

    private static Score.Term edgeCountsTerm(double cost) {
        return new Score.Term("Edge counts", "how many edges join each pair of groups", cost);
    }

    static double partitionCost(int nodeCount, Units groups) {
        double cost = lnFactorial(nodeCount) + groupSizesCost(nodeCount, groups.count);
        for (int size : groups.sizes) {
            cost -= lnFactorial(size);
        }
        return cost;
    }

    private static double degreesCost(Units groups) {
        double cost = 0;
        for (int i = 0; i < groups.volumes.length; i++) {
            int size = groups.sizes[i >> groups.sideBits];
            cost += IntegerPartitions.lnCount(groups.volumes[i], size) + lnFactorial(size);
        }
        for (int i = 0; i < groups.histograms.starts[groups.count]; i++) {
            cost -= lnFactorial(groups.histograms.counts[i]);
        }
        return cost;
    }

    private static double insideOrders(Units units) {
        double sum = 0;
        for (int edges : units.inside) {
            sum += insideOrders(edges, units.sideBits);
        }
        return sum;
    }

    private static double betweenOrders(Units units) {
        double sum = 0;
        for (int i = 0; i < units.linkStarts[units.count]; i++) {
            sum += lnFactorial(units.linkWeights[i]);
        }
        // Each link is listed at both its ends.
        return sum / 2;
    }
}
