package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.LogFactorial.lnMultiset;

/** The model of a hierarchy's upper levels: all multigraphs with the given block matrix are equally likely. */
final class Multigraphs {
    private Multigraphs() {
    }

    /** The cost of the edges from one group to another. */
    static double between(int size, int otherSize, int edges) {
        return lnMultiset((long) size * otherSize, edges);
    }

    static double inside(int size, int edges, int sideBits) {
        return lnMultiset(pairsInside(size, sideBits), edges);
    }

    /** The places for an edge inside a group, loops included. */
    static long pairsInside(long size, int sideBits) {
        return sideBits == 0 ? size * (size + 1) / 2 : size * size;
    }

    static double total(Units groups) {
        double cost = 0;
        for (int group = 0; group < groups.count; group++) {
            cost += inside(groups.sizes[group], groups.inside[group], groups.sideBits);
            for (int i = groups.linkStarts[group]; i < groups.linkStarts[group + 1]; i++) {
                // Each link is listed at both its ends.
                cost += between(groups.sizes[group], groups.sizes[groups.neighbour(i)], groups.linkWeights[i]) / 2;
            }
        }
        return cost;
    }
}
