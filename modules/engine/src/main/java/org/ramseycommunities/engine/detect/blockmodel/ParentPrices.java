package org.ramseycommunities.engine.detect.blockmodel;

/**
 * What the level above pays for one more edge between two parents, and for one more group under a parent. Fixing these
 * prices for a few sweeps spares every move a walk up the hierarchy.
 */
final class ParentPrices {
    private final int sideBits;
    private final int[] parentOf;
    private final Blocks above;
    private final double[] edgePrices;
    private final double[] groupPrices;

    ParentPrices(Blocks blocks) {
        sideBits = blocks.sideBits;
        parentOf = blocks.parents.values;
        above = blocks.above(new Grouping(new Labels(blocks.groupOf, blocks.capacity), blocks.parents));
        edgePrices = new double[above.between.length];
        groupPrices = new double[above.capacity];
        for (int parent = 0; parent < above.capacity; parent++) {
            int size = above.sizes[parent];
            // A parent cannot keep its edges without a child, so an only child is priced as one of two.
            int more = Math.max(2, size);
            groupPrices[parent] = Math.log((double) blocks.capacity / size)
                    + Multigraphs.inside(more, above.inside[parent], sideBits)
                    - Multigraphs.inside(more - 1, above.inside[parent], sideBits);
            for (int column = 0; column < above.capacity << sideBits; column++) {
                int cell = above.row(parent) + column;
                int otherSize = above.sizes[column >> sideBits];
                int edges = above.between[cell];
                groupPrices[parent] += Multigraphs.between(more, otherSize, edges)
                        - Multigraphs.between(more - 1, otherSize, edges);
                edgePrices[cell] = column >> sideBits == parent
                        ? nextEdge(Multigraphs.pairsInside(size, sideBits), above.inside[parent])
                        : nextEdge(size * otherSize, edges);
            }
        }
    }

    double ofGroup(int group) {
        return groupPrices[parentOf[group]];
    }

    /** For an edge in a row and column of the block matrix below. */
    double ofEdge(int group, int column) {
        return edgePrices[above.row(parentOf[group]) + (parentOf[column >> sideBits] << sideBits | column & sideBits)];
    }

    private static double nextEdge(long pairs, int edges) {
        return Math.log((pairs + edges) / (edges + 1.0));
    }
}
