package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.IntegerPartitions.lnCountFast;
import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/**
 * Units divided into groups, with the counts that the description length depends on. The block matrix is dense, so
 * groups must be few. A group that empties keeps its number.
 */
final class Blocks {
    private static final int MAX_CELLS = 1 << 25;

    final Units units;
    final Variant variant;
    final int sideBits;
    /** The number of groups at construction. */
    final int capacity;
    final int[] groupOf;
    /** Each group's parent, which moves do not change. */
    final Labels parents;
    /** Row r, column {@code s << sideBits | side} holds m_rs. The diagonal is zero: it is kept in {@link #inside}. */
    final int[] between;
    final int[] inside;
    final int[] sizes;
    final int[] volumes;
    /** Nodes by {@code bin * capacity + group}. */
    final int[] histogram;
    /** Each group's {@link #endsCost} and {@link #degreeSumsCost}, kept current. */
    final double[] endsCosts;
    final double[] degreeSumsCosts;
    private final int nodeCount;
    private int groupCount;

    Blocks(Units units, Grouping grouping, Variant variant) {
        Labels labels = grouping.groups;
        parents = grouping.parents;
        this.units = units;
        this.variant = variant;
        sideBits = units.sideBits;
        capacity = labels.count;
        groupCount = capacity;
        groupOf = labels.values.clone();
        between = new int[capacity * capacity << sideBits];
        inside = new int[capacity];
        sizes = new int[capacity];
        volumes = new int[capacity << sideBits];
        histogram = new int[units.histograms.binCount * capacity];
        endsCosts = new double[capacity];
        degreeSumsCosts = new double[capacity];
        for (int unit = 0; unit < units.count; unit++) {
            int row = row(groupOf[unit]);
            for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
                between[row + column(units.links[i])] += units.linkWeights[i];
            }
            inside[groupOf[unit]] += units.inside[unit];
            count(unit, groupOf[unit], 1);
        }
        int nodes = 0;
        for (int group = 0; group < capacity; group++) {
            int insideEnds = 0;
            for (int side = 0; side <= sideBits; side++) {
                insideEnds += between[row(group) + (group << sideBits | side)];
                between[row(group) + (group << sideBits | side)] = 0;
            }
            inside[group] += insideEnds / 2;
            nodes += sizes[group];
            refreshCosts(group);
        }
        nodeCount = nodes;
    }

    /** The most groups for which neither the block matrix nor the histogram passes {@link #MAX_CELLS}. */
    static int maxGroups(Units units) {
        return Math.min((int) Math.sqrt(MAX_CELLS >> units.sideBits), MAX_CELLS / (1 + units.histograms.binCount));
    }

    int row(int group) {
        return group * capacity << sideBits;
    }

    /** The column of the block matrix that one of {@link Units#links} falls in. */
    int column(int link) {
        return groupOf[link >> sideBits] << sideBits | link & sideBits;
    }

    int groupCount() {
        return groupCount;
    }

    /** The present groups, without the empty ones. */
    Grouping grouping() {
        Labels groups = Labels.compacted(groupOf, capacity);
        Labels formerNumbers = new Labels(groupOf, capacity).over(groups);
        return new Grouping(groups, Labels.compacted(formerNumbers.then(parents).values, parents.count));
    }

    /** The description length, less a constant of the graph, if the groups' parents are the top of the hierarchy. */
    double length() {
        return ownLength() + (parents.count > 1 ? above(grouping()).length()
                : DescriptionLength.edgeCountsCost(groupCount, units.edgeCount, sideBits));
    }

    /** The part of {@link #length} that is not the description of the block matrix. */
    double ownLength() {
        double length = lnFactorial(nodeCount) + groupSizesCost(groupCount);
        for (int group = 0; group < capacity; group++) {
            length += endsCosts[group] + degreeSumsCosts[group] + edgesCost(group);
        }
        for (int nodes : histogram) {
            length -= lnFactorial(nodes);
        }
        return length;
    }

    /** The next level: the groups as nodes, divided among their parents. */
    Blocks above(Grouping grouping) {
        return new Blocks(units.joined(grouping.groups).asNodes(), Grouping.flat(grouping.parents), Variant.MULTIGRAPH);
    }

    double groupSizesCost(int groups) {
        return DescriptionLength.groupSizesCost(nodeCount, groups);
    }

    /** The terms of the edges inside a group, and between it and the groups before it. */
    private double edgesCost(int group) {
        boolean multigraph = variant == Variant.MULTIGRAPH;
        double cost = multigraph ? Multigraphs.inside(sizes[group], inside[group], sideBits)
                : -DescriptionLength.insideOrders(inside[group], sideBits);
        int row = row(group);
        for (int column = 0; column < group << sideBits; column++) {
            int edges = between[row + column];
            if (edges > 0) {
                cost += multigraph ? Multigraphs.between(sizes[group], sizes[column >> sideBits], edges)
                        : -lnFactorial(edges);
            }
        }
        return cost;
    }

    /** The terms of a group in its size and volumes, apart from {@link #degreeSumsCost}. */
    double endsCost(int size, int outVolume, int inVolume) {
        if (variant == Variant.MULTIGRAPH) {
            return -lnFactorial(size);
        }
        if (variant == Variant.PLAIN) {
            return Variant.uniformEnds(sideBits == 0 ? outVolume : outVolume + inVolume, size) - lnFactorial(size);
        }
        // The partition's -ln n_r! cancels the ln n_r! of one side's degrees.
        return sideBits == 0 ? lnFactorial(outVolume)
                : lnFactorial(outVolume) + lnFactorial(inVolume) + lnFactorial(size);
    }

    /** ln q(e_r, n_r). It stands apart because it is slow and never falls as a group grows, so it can be skipped. */
    double degreeSumsCost(int size, int outVolume, int inVolume) {
        if (variant != Variant.DEGREE_CORRECTED) {
            return 0;
        }
        return sideBits == 0 ? lnCountFast(outVolume, size)
                : lnCountFast(outVolume, size) + lnCountFast(inVolume, size);
    }

    /** Moves a unit in everything but the edge counts, which {@link Move} knows best. */
    void reassign(int unit, int to) {
        int from = groupOf[unit];
        groupCount += sizes[to] == 0 ? 1 : 0;
        count(unit, from, -1);
        count(unit, to, 1);
        groupCount -= sizes[from] == 0 ? 1 : 0;
        groupOf[unit] = to;
        refreshCosts(from);
        refreshCosts(to);
    }

    private void count(int unit, int group, int sign) {
        sizes[group] += sign * units.sizes[unit];
        volumes[group << sideBits] += sign * units.volumes[unit << sideBits];
        if (sideBits == 1) {
            volumes[2 * group + 1] += sign * units.volumes[2 * unit + 1];
        }
        DegreeHistograms own = units.histograms;
        for (int i = own.starts[unit]; i < own.starts[unit + 1]; i++) {
            histogram[own.bins[i] * capacity + group] += sign * own.counts[i];
        }
    }

    private void refreshCosts(int group) {
        int outVolume = volumes[group << sideBits];
        int inVolume = volumes[group << sideBits | sideBits];
        endsCosts[group] = endsCost(sizes[group], outVolume, inVolume);
        degreeSumsCosts[group] = degreeSumsCost(sizes[group], outVolume, inVolume);
    }
}
