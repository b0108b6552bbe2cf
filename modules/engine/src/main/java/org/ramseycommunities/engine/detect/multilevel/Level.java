package org.ramseycommunities.engine.detect.multilevel;

import java.util.Arrays;

/**
 * A network as the search sees it: the graph's own nodes, or sets of them taken as nodes. Each node has a cut, which is
 * the weight of its links, and three amounts that add up when nodes join. The first amount is its mass; the objective
 * gives the others their meaning. Immutable.
 */
public final class Level {
    /** Offsets of a node's figures from {@code node * WIDTH}. */
    public static final int CUT = 0;
    public static final int MASS = 1;
    public static final int SECOND = 2;
    public static final int THIRD = 3;
    public static final int WIDTH = 4;

    final int nodeCount;
    final Links links;
    final double[] figures;
    /** How many of the graph's nodes each node holds. */
    final int[] sizes;
    /** How many nodes of each kind each node holds, or null if the objective knows no kinds. */
    final Links kinds;
    /** At the finest level, the number here of each of the graph's nodes; else null. */
    final int[] placeOf;
    /** The part of each cut that leads out of this network, or null if it is not part of a larger one. */
    final double[] outside;

    Level(Links links, double[] figures, double[] outside, int[] sizes, Links kinds, int[] placeOf) {
        this.outside = outside;
        nodeCount = sizes.length;
        this.links = links;
        this.figures = figures;
        this.sizes = sizes;
        this.kinds = kinds;
        this.placeOf = placeOf;
        for (int node = 0; node < nodeCount; node++) {
            double cut = outside(node);
            for (int i = links.starts[node]; i < links.starts[node + 1]; i++) {
                cut += links.weights[i];
            }
            figures[node * WIDTH + CUT] = cut;
        }
    }

    /** The finest level. Amounts are rounded to floats for the reason given at {@link Links}. */
    public static Level of(Links links, double[] mass, double[] second, double[] third) {
        int[] placeOf = Places.of(links);
        double[] figures = new double[mass.length * WIDTH];
        for (int node = 0; node < mass.length; node++) {
            figures[placeOf[node] * WIDTH + MASS] = (float) mass[node];
            figures[placeOf[node] * WIDTH + SECOND] = (float) second[node];
            figures[placeOf[node] * WIDTH + THIRD] = (float) third[node];
        }
        int[] sizes = new int[mass.length];
        Arrays.fill(sizes, 1);
        return new Level(Places.worthwhile(mass.length) ? links.rearranged(placeOf) : links, figures, null, sizes,
                null, placeOf);
    }

    /** This finest level with a kind for each node. Kinds are numbered from 0 and there are no more than nodes. */
    public Level withKinds(int[] kindOfNode) {
        return new Level(links, figures, outside, sizes, Links.oneEach(inPlaces(kindOfNode)), placeOf);
    }

    public int nodeCount() {
        return nodeCount;
    }

    /** The sum of one figure over all nodes. */
    public double total(int figure) {
        double total = 0;
        for (int at = figure; at < figures.length; at += WIDTH) {
            total += figures[at];
        }
        return total;
    }

    /** For each node, the kinds in it as targets and their numbers as weights. */
    public Links kinds() {
        return kinds;
    }

    /** The number of the graph's nodes in a node. */
    public int size(int node) {
        return sizes[node];
    }

    double outside(int node) {
        return outside == null ? 0 : outside[node];
    }

    /** Turns values of the graph's nodes into those of this finest level's. */
    int[] inPlaces(int[] values) {
        return Labels.through(Labels.inverse(placeOf), values);
    }
}
