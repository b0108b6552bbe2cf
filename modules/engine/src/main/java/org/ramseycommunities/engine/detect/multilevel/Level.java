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

    Level(Links links, double[] figures, int[] sizes, Links kinds) {
        nodeCount = sizes.length;
        this.links = links;
        this.figures = figures;
        this.sizes = sizes;
        this.kinds = kinds;
        for (int node = 0; node < nodeCount; node++) {
            double cut = 0;
            for (int i = links.starts[node]; i < links.starts[node + 1]; i++) {
                cut += links.weights[i];
            }
            figures[node * WIDTH + CUT] = cut;
        }
    }

    /** The finest level. Amounts are rounded to floats for the reason given at {@link Links}. */
    public static Level of(Links links, double[] mass, double[] second, double[] third) {
        double[] figures = new double[mass.length * WIDTH];
        for (int node = 0; node < mass.length; node++) {
            figures[node * WIDTH + MASS] = (float) mass[node];
            figures[node * WIDTH + SECOND] = (float) second[node];
            figures[node * WIDTH + THIRD] = (float) third[node];
        }
        int[] sizes = new int[mass.length];
        Arrays.fill(sizes, 1);
        return new Level(links, figures, sizes, null);
    }

    /** This finest level with a kind for each node. Kinds are numbered from 0 and there are no more than nodes. */
    public Level withKinds(int[] kindOfNode) {
        return new Level(links, figures.clone(), sizes, Links.oneEach(kindOfNode));
    }

    public int nodeCount() {
        return nodeCount;
    }

    /** For each node, the kinds in it as targets and their numbers as weights. */
    public Links kinds() {
        return kinds;
    }

    /** The number of the graph's nodes in a node. */
    public int size(int node) {
        return sizes[node];
    }
}
