package org.ramseycommunities.engine.detect.multilevel;

import static org.ramseycommunities.engine.detect.multilevel.Level.CUT;
import static org.ramseycommunities.engine.detect.multilevel.Level.MASS;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import java.util.Arrays;

/**
 * The running totals of a partition under search. An objective extends this with its cost, which the search lowers.
 * Totals are laid out like a {@link Level}'s figures, and stay valid from one level to the next. Not thread-safe.
 */
public abstract class Groups {
    /** Each group's cut and amounts. */
    protected final double[] totals;
    /** The figures of the level whose nodes are being moved. */
    protected double[] figures;
    protected Level level;

    private final int[] sizes;
    /** A stack of the emptied groups, on top of the first label that was never used. */
    private final int[] emptied;
    private int emptiedCount;
    private int labelLimit;

    protected Groups(int nodeCount) {
        totals = new double[(nodeCount + 1) * WIDTH];
        sizes = new int[nodeCount + 1];
        emptied = new int[nodeCount + 2];
    }

    /** The cost of the partition, up to a constant. */
    public abstract double cost();

    /**
     * The listed group to which moving the node lowers the cost most, or {@code from} if none does so by more than
     * rounding error. {@code linked} holds the node's link weight to each group, its own included.
     */
    protected abstract int bestTarget(int node, int from, Tally linked);

    /** Called once all totals are new. */
    protected void loaded(int[] groupOf) {
    }

    /** Called once the totals of the two groups have changed. */
    protected void moved(int node, int from, int to, Tally linked) {
    }

    /** Whether joining a group without any link to it can pay, so that the search should offer some. */
    protected boolean joinsUnlinkedGroups() {
        return false;
    }

    /** The fall in cost below which a move of a node of this weight may be rounding error. */
    protected static double leastGain(double weight) {
        return 1e-6 * weight + 1e-14;
    }

    /** The number of groups that are not empty. */
    public final int count() {
        return labelLimit - emptiedCount;
    }

    /** The mass of the groups lighter than {@code maxMass} whose cut is over {@code cutPerMass} times their mass. */
    public final double massOfLeaky(double maxMass, double cutPerMass) {
        double sum = 0;
        for (int at = 0; at < labelLimit * WIDTH; at += WIDTH) {
            double mass = totals[at + MASS];
            sum += mass < maxMass && totals[at + CUT] > cutPerMass * mass ? mass : 0;
        }
        return sum;
    }

    /** The number of the graph's nodes in a group. */
    protected final int size(int group) {
        return sizes[group];
    }

    /** All groups in use are below this. */
    protected final int labelLimit() {
        return labelLimit;
    }

    /** Takes a new partition of a level, whose labels it makes consecutive. */
    final void load(Level nodes, int[] groupOf) {
        turnTo(nodes);
        Arrays.fill(totals, 0, (labelLimit + 1) * WIDTH, 0);
        Arrays.fill(sizes, 0, labelLimit + 1, 0);
        labelLimit = Labels.compact(groupOf);
        emptied[0] = labelLimit;
        emptiedCount = 0;
        Links links = nodes.links;
        for (int node = 0; node < nodes.nodeCount; node++) {
            int group = groupOf[node];
            double inside = 0;
            for (int i = links.starts[node]; labelLimit < nodes.nodeCount && i < links.starts[node + 1]; i++) {
                inside += groupOf[links.targets[i]] == group ? links.weights[i] : 0;
            }
            add(node, group, 1, inside);
        }
        loaded(groupOf);
    }

    /** Goes on with the same partition at another level. */
    final void turnTo(Level nodes) {
        level = nodes;
        figures = nodes.figures;
    }

    /** An empty group. */
    final int spare() {
        return emptied[emptiedCount];
    }

    /** Moves a node to a group that has nodes, or to the {@link #spare} one. */
    final void move(int node, int from, int to, Tally linked) {
        if (sizes[to] == 0) {
            labelLimit = Math.max(labelLimit, to + 1);
            emptied[0] = labelLimit;
            emptiedCount = Math.max(0, emptiedCount - 1);
        }
        add(node, from, -1, 2 * linked.sum(from));
        add(node, to, 1, 2 * linked.sum(to));
        if (sizes[from] == 0) {
            emptied[++emptiedCount] = from;
            totals[from * WIDTH + CUT] = 0;
            totals[from * WIDTH + MASS] = 0;
            totals[from * WIDTH + SECOND] = 0;
            totals[from * WIDTH + THIRD] = 0;
        }
        moved(node, from, to, linked);
    }

    private void add(int node, int group, int sign, double inside) {
        int own = node * WIDTH;
        int at = group * WIDTH;
        totals[at + CUT] += sign * (figures[own + CUT] - inside);
        totals[at + MASS] += sign * figures[own + MASS];
        totals[at + SECOND] += sign * figures[own + SECOND];
        totals[at + THIRD] += sign * figures[own + THIRD];
        sizes[group] += sign * level.sizes[node];
    }
}
