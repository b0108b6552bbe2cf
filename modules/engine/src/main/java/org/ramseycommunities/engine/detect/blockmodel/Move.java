package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.detect.blockmodel.DescriptionLength.insideOrders;
import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/**
 * One unit about to change group: what that would do to the description length, and doing it. The change is
 * {@link #leaveCost} plus {@link #joinCost}. Moving a unit that is a whole group is a merge.
 */
final class Move {
    private final Blocks blocks;
    private final Units units;
    private final int sideBits;
    /** The unit's edges by column of the block matrix. */
    private final int[] edgesTo;
    /** The columns of other groups in which the unit has edges. */
    private final int[] columns;
    private int columnCount;
    private int unit;
    private int from;

    Move(Blocks blocks) {
        this.blocks = blocks;
        units = blocks.units;
        sideBits = blocks.sideBits;
        edgesTo = new int[blocks.capacity << sideBits];
        columns = new int[edgesTo.length + 1];
    }

    /** Turns to a unit. */
    void pickUp(int picked) {
        for (int i = 0; i < columnCount; i++) {
            edgesTo[columns[i]] = 0;
        }
        unit = picked;
        edgesTo[from << sideBits] = 0;
        edgesTo[from << sideBits | sideBits] = 0;
        from = blocks.groupOf[picked];
        // A head start keeps the own group's columns off the list, without a test in the loop.
        edgesTo[from << sideBits] = 1;
        edgesTo[from << sideBits | sideBits] = 1;
        columnCount = units.tally(picked, blocks.groupOf, edgesTo, columns, 0);
        edgesTo[from << sideBits]--;
        edgesTo[from << sideBits | sideBits] -= sideBits;
    }

    /** How many other groups the unit is linked to; one linked both ways counts twice. */
    int linkedCount() {
        return columnCount;
    }

    int linkedGroup(int index) {
        return columns[index] >> sideBits;
    }

    /** The change from taking the unit out of its group. */
    double leaveCost() {
        int[] between = blocks.between;
        int row = blocks.row(from);
        double cost = 0;
        for (int i = 0; i < columnCount; i++) {
            int edges = between[row + columns[i]];
            cost += lnFactorial(edges) - lnFactorial(edges - edgesTo[columns[i]]);
        }
        cost += resizeCost(from, -1) + degreeSumsChange(from, -1);
        int groups = blocks.groupCount();
        if (blocks.sizes[from] == units.sizes[unit] && groups > 1) {
            cost += blocks.groupCountCost(groups - 1) - blocks.groupCountCost(groups);
        }
        return cost;
    }

    /** The change from then putting it in another group, which has nodes; or any value from {@code limit} up. */
    double joinCost(int to, double limit) {
        int[] between = blocks.between;
        int row = blocks.row(to);
        double cost = 0;
        for (int i = 0; i < columnCount; i++) {
            int edges = between[row + columns[i]];
            cost += lnFactorial(edges) - lnFactorial(edges + edgesTo[columns[i]]);
        }
        for (int side = 0; side <= sideBits; side++) {
            // Edges to the new group end up inside it, and leave the cell that it shares with the old one.
            int absorbed = edgesTo[to << sideBits | side ^ sideBits];
            int remaining = between[row + (from << sideBits | side)] - absorbed;
            cost += lnFactorial(absorbed) + lnFactorial(remaining)
                    - lnFactorial(remaining + edgesTo[from << sideBits | side]);
        }
        cost += resizeCost(to, 1);
        return cost >= limit ? cost : cost + degreeSumsChange(to, 1);
    }

    /** Makes the move. The unit must be picked up again before anything more is asked about it. */
    void putDown(int to) {
        for (int i = 0; i < columnCount; i++) {
            addEdges(from, columns[i], -edgesTo[columns[i]]);
            if (columns[i] >> sideBits != to) {
                addEdges(to, columns[i], edgesTo[columns[i]]);
            }
        }
        for (int side = 0; side <= sideBits; side++) {
            addEdges(to, from << sideBits | side, edgesTo[from << sideBits | side]);
        }
        blocks.inside[from] -= insideWith(from);
        blocks.inside[to] += insideWith(to);
        blocks.reassign(unit, to);
    }

    private void addEdges(int group, int column, int edges) {
        blocks.between[blocks.row(group) + column] += edges;
        blocks.between[blocks.row(column >> sideBits) + (group << sideBits | ~column & sideBits)] += edges;
    }

    /** The edges that lie inside a group because the unit is in it. */
    private int insideWith(int group) {
        return units.inside[unit] + (sideBits == 0 ? edgesTo[group] : edgesTo[2 * group] + edgesTo[2 * group + 1]);
    }

    private double resizeCost(int group, int sign) {
        int inside = blocks.inside[group];
        double cost = insideOrders(inside, sideBits) - insideOrders(inside + sign * insideWith(group), sideBits)
                + blocks.endsCost(blocks.sizes[group] + sign * units.sizes[unit], volume(group, 0, sign),
                        volume(group, sideBits, sign)) - blocks.endsCosts[group];
        DegreeHistograms own = units.histograms;
        for (int i = own.starts[unit]; i < own.starts[unit + 1]; i++) {
            int nodes = blocks.histogram[own.bins[i] * blocks.capacity + group];
            cost += lnFactorial(nodes) - lnFactorial(nodes + sign * own.counts[i]);
        }
        return cost;
    }

    private double degreeSumsChange(int group, int sign) {
        return blocks.degreeSumsCost(blocks.sizes[group] + sign * units.sizes[unit], volume(group, 0, sign),
                volume(group, sideBits, sign)) - blocks.degreeSumsCosts[group];
    }

    private int volume(int group, int side, int sign) {
        return blocks.volumes[group << sideBits | side] + sign * units.volumes[unit << sideBits | side];
    }
}
