package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.detect.blockmodel.DescriptionLength.insideOrders;
import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/** A move among the graph's own nodes. Only the cells of the block matrix that the unit has edges in change. */
final class GraphMove extends Move {
    GraphMove(Blocks blocks) {
        super(blocks);
    }

    @Override
    double ownLeaveCost() {
        int[] between = blocks.between;
        int row = blocks.row(from);
        double cost = 0;
        for (int i = 0; i < columnCount; i++) {
            int edges = between[row + columns[i]];
            cost += lnFactorial(edges) - lnFactorial(edges - edgesTo[columns[i]]);
        }
        return cost + resizeCost(from, -1) + degreeSumsChange(from, -1);
    }

    @Override
    double ownJoinCost(int to, double limit) {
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
