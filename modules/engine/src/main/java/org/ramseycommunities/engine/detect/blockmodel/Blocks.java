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

    Blocks(Units units, Labels labels, Variant variant) {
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

    Labels labels() {
        return Labels.compacted(groupOf, capacity);
    }

    /** The description length, less a constant of the graph. */
    double length() {
        double length = groupCountCost(groupCount);
        for (int group = 0; group < capacity; group++) {
            length += endsCosts[group] + degreeSumsCosts[group]
                    - DescriptionLength.insideOrders(inside[group], sideBits);
            for (int cell = row(group); cell < row(group) + (group << sideBits); cell++) {
                length -= lnFactorial(between[cell]);
            }
        }
        for (int nodes : histogram) {
            length -= lnFactorial(nodes);
        }
        return length;
    }

    /** The terms that depend only on the number of groups. */
    double groupCountCost(int groups) {
        return DescriptionLength.groupSizesCost(nodeCount, groups)
                + DescriptionLength.edgeCountsCost(groups, units.edgeCount, sideBits);
    }

    /** The terms of a group in its size and volumes, apart from {@link #degreeSumsCost}. */
    double endsCost(int size, int outVolume, int inVolume) {
        if (variant == Variant.PLAIN) {
            return Variant.uniformEnds(sideBits == 0 ? outVolume : outVolume + inVolume, size) - lnFactorial(size);
        }
        // The partition's -ln n_r! cancels the ln n_r! of one side's degrees.
        return sideBits == 0 ? lnFactorial(outVolume)
                : lnFactorial(outVolume) + lnFactorial(inVolume) + lnFactorial(size);
    }

    /** ln q(e_r, n_r). It stands apart because it is slow and never falls as a group grows, so it can be skipped. */
    double degreeSumsCost(int size, int outVolume, int inVolume) {
        if (variant == Variant.PLAIN) {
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
