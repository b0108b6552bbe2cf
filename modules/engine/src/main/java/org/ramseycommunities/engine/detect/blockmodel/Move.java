package org.ramseycommunities.engine.detect.blockmodel;

/**
 * One unit about to change group: what that would do to the description length, and doing it. The change is
 * {@link #leaveCost} plus {@link #joinCost}. Moving a unit that is a whole group is a merge. The change is exact,
 * except that {@link ParentPrices} estimates what happens in the level above.
 */
abstract class Move {
    final Blocks blocks;
    final Units units;
    final int sideBits;
    /** The unit's edges by column of the block matrix. */
    final int[] edgesTo;
    /** The columns of other groups in which the unit has edges. */
    final int[] columns;
    int columnCount;
    int unit;
    int from;
    /** Null where all groups have one parent. */
    private final ParentPrices prices;

    Move(Blocks blocks) {
        this.blocks = blocks;
        units = blocks.units;
        sideBits = blocks.sideBits;
        edgesTo = new int[blocks.capacity << sideBits];
        columns = new int[edgesTo.length + 1];
        prices = blocks.parents.count == 1 ? null : new ParentPrices(blocks);
    }

    static Move in(Blocks blocks) {
        return blocks.variant == Variant.MULTIGRAPH ? new MultigraphMove(blocks) : new GraphMove(blocks);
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
    final double leaveCost() {
        double cost = ownLeaveCost();
        int groups = blocks.groupCount();
        if (blocks.sizes[from] == units.sizes[unit] && groups > 1) {
            cost += blocks.groupSizesCost(groups - 1) - blocks.groupSizesCost(groups)
                    - (prices != null ? prices.ofGroup(from) : flatMatrixCost(groups) - flatMatrixCost(groups - 1));
        }
        return cost;
    }

    /** The change from then putting it in another group, which has nodes; or any value from {@code limit} up. */
    final double joinCost(int to, double limit) {
        if (prices == null || blocks.parents.values[to] == blocks.parents.values[from]) {
            return ownJoinCost(to, limit);
        }
        double rehousing = priceOfEdges(to) - priceOfEdges(from);
        return rehousing + ownJoinCost(to, limit - rehousing);
    }

    /** The part of {@link #leaveCost} in the terms of the group left. */
    abstract double ownLeaveCost();

    /** The part of {@link #joinCost} in the terms of the group joined. */
    abstract double ownJoinCost(int to, double limit);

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
    final int insideWith(int group) {
        return units.inside[unit] + (sideBits == 0 ? edgesTo[group] : edgesTo[2 * group] + edgesTo[2 * group + 1]);
    }

    private double flatMatrixCost(int groups) {
        return DescriptionLength.edgeCountsCost(groups, units.edgeCount, sideBits);
    }

    /** What the level above would pay for the unit's edges if the unit were in this group. */
    private double priceOfEdges(int group) {
        double price = units.inside[unit] * prices.ofEdge(group, group << sideBits);
        for (int column = from << sideBits; column < from + 1 << sideBits; column++) {
            price += edgesTo[column] * prices.ofEdge(group, column);
        }
        for (int i = 0; i < columnCount; i++) {
            price += edgesTo[columns[i]] * prices.ofEdge(group, columns[i]);
        }
        return price;
    }
}
