package org.ramseycommunities.engine.detect.modularity;

import static org.ramseycommunities.engine.detect.multilevel.Level.CUT;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import org.ramseycommunities.engine.detect.multilevel.Groups;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.Links;
import org.ramseycommunities.engine.detect.multilevel.Tally;
import org.ramseycommunities.engine.graph.Graph;

/**
 * Modularity as a cost: the cuts, plus the weight expected inside groups times a resolution. The second and third
 * amounts are the strengths out and in, and mass is their mean.
 */
public final class ModularityGroups extends Groups {
    private final double expectation;

    /** {@code allStrengths} is the sum of the level's masses. A higher resolution than 1 gives smaller groups. */
    public ModularityGroups(int nodeCount, double allStrengths, double resolution) {
        super(nodeCount);
        expectation = resolution / allStrengths;
    }

    /** The graph with its weights scaled so that the masses add up to {@code allStrengths}. */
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

    /** 1 − Q, if the masses add up to 1. */
    @Override
    public double cost() {
        double cost = 0;
        for (int at = 0; at < labelLimit() * WIDTH; at += WIDTH) {
            cost += totals[at + CUT] + expectation * totals[at + SECOND] * totals[at + THIRD];
        }
        return cost;
    }

    @Override
    protected int bestTarget(int node, int from, Tally linked) {
        double out = figures[node * WIDTH + SECOND];
        double in = figures[node * WIDTH + THIRD];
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
                - expectation * (out * totals[group * WIDTH + THIRD] + in * totals[group * WIDTH + SECOND]);
    }
}
