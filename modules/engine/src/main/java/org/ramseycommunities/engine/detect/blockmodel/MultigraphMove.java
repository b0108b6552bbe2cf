package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/** A move in an upper level. The terms depend on the sizes of groups, so every cell of two rows changes. */
final class MultigraphMove extends Move {
    MultigraphMove(Blocks blocks) {
        super(blocks);
    }

    @Override
    double ownLeaveCost() {
        return rowChange(from, -1);
    }

    @Override
    double ownJoinCost(int to, double limit) {
        int size = blocks.sizes[to];
        int leftBehind = blocks.sizes[from] - units.sizes[unit];
        double cost = rowChange(to, 1);
        for (int side = 0; side <= sideBits; side++) {
            int column = from << sideBits | side;
            int remaining = blocks.between[blocks.row(to) + column] - edgesTo[to << sideBits | side ^ sideBits];
            cost += Multigraphs.between(size + units.sizes[unit], leftBehind, remaining + edgesTo[column])
                    - Multigraphs.between(size, leftBehind, remaining);
        }
        return cost;
    }

    /** The change in a group's terms as the unit leaves or joins it, but for the cells it shares with the old group. */
    private double rowChange(int group, int sign) {
        int size = blocks.sizes[group];
        int newSize = size + sign * units.sizes[unit];
        int inside = blocks.inside[group];
        double cost = lnFactorial(size) - lnFactorial(newSize) - Multigraphs.inside(size, inside, sideBits)
                + Multigraphs.inside(newSize, inside + sign * insideWith(group), sideBits);
        int row = blocks.row(group);
        for (int column = 0; column < edgesTo.length; column++) {
            int edges = blocks.between[row + column];
            int other = column >> sideBits;
            if ((edges | edgesTo[column]) != 0 && other != group && other != from) {
                cost += Multigraphs.between(newSize, blocks.sizes[other], edges + sign * edgesTo[column])
                        - Multigraphs.between(size, blocks.sizes[other], edges);
            }
        }
        return cost;
    }
}
