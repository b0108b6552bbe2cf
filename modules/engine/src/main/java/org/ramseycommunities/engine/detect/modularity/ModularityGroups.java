package org.ramseycommunities.engine.detect.modularity;

import static org.ramseycommunities.engine.detect.multilevel.Level.CUT;
import static org.ramseycommunities.engine.detect.multilevel.Level.MASS;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import org.ramseycommunities.engine.detect.multilevel.Groups;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.Links;
import org.ramseycommunities.engine.detect.multilevel.Tally;
import org.ramseycommunities.engine.graph.Graph;

/** Modularity as a cost: the cuts, plus the weight that the nodes' strengths predict inside groups. */
public final class ModularityGroups extends Groups {
    private final double expectation;
    /** Which amounts are the strengths out and in. */
    private final int outAt;
    private final int inAt;

    private ModularityGroups(int nodeCount, double expectation, int outAt, int inAt) {
        super(nodeCount);
        this.expectation = expectation;
        this.outAt = outAt;
        this.inAt = inAt;
    }

    /** The cost −Q, on a {@link #finestLevel} whose masses add up to 1. */
    static ModularityGroups exact(int nodeCount) {
        return new ModularityGroups(nodeCount, 1, SECOND, THIRD);
    }

    /**
     * A guide for another objective's search, on that objective's level: masses stand for strengths. A resolution over
     * 1 gives smaller groups.
     */
    public static ModularityGroups guide(Level finest, double resolution) {
        double mass = finest.total(MASS);
        return new ModularityGroups(finest.nodeCount(), resolution * finest.total(CUT) / (mass * mass), MASS, MASS);
    }

    /**
     * The graph with the strengths out and in as second and third amounts, and their mean as mass. Weights are scaled
     * so that the masses add up to {@code allStrengths}.
     */
    public static Level finestLevel(Graph graph, double allStrengths) {
        double scale = allStrengths / (graph.totalWeight() * (graph.isDirected() ? 1 : 2));
        double[] out = new double[graph.nodeCount()];
        double[] in = new double[out.length];
        double[] mean = new double[out.length];
        for (int node = 0; node < out.length; node++) {
            out[node] = graph.outStrength(node) * scale;
            in[node] = graph.isDirected() ? graph.inStrength(node) * scale : out[node];
            mean[node] = (out[node] + in[node]) / 2;
        }
        return Level.of(Links.of(graph, node -> scale), mean, out, in);
    }

    @Override
    public double cost() {
        double cost = -1;
        for (int at = 0; at < labelLimit() * WIDTH; at += WIDTH) {
            cost += totals[at + CUT] + expectation * totals[at + outAt] * totals[at + inAt];
        }
        return cost;
    }

    @Override
    protected int bestTarget(int node, int from, Tally linked) {
        double out = figures[node * WIDTH + outAt];
        double in = figures[node * WIDTH + inAt];
        double highest = excess(out, in, from, linked) + 2 * expectation * out * in + leastGain(out + in);
        int best = from;
        for (int i = 0; i < linked.count(); i++) {
            double excess = excess(out, in, linked.label(i), linked);
            if (excess > highest) {
                highest = excess;
                best = linked.label(i);
            }
        }
        return best;
    }

    /** The weight between a node and a group, less what their strengths predict. */
    private double excess(double out, double in, int group, Tally linked) {
        return 2 * linked.sum(group)
                - expectation * (out * totals[group * WIDTH + inAt] + in * totals[group * WIDTH + outAt]);
    }
}
