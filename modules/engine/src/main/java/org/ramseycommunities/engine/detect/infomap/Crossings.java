package org.ramseycommunities.engine.detect.infomap;

import java.util.function.IntUnaryOperator;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;

/** The exact flow into and out of each module of a partition, and the codebook lengths that follow. */
final class Crossings {
    final double[] exits;
    private final double[] entries;
    private final double[] visits;

    Crossings(Graph graph, Flow flow, Partition partition) {
        int count = partition.groupCount();
        visits = new double[count];
        exits = new double[count];
        entries = new double[count];
        double[] teleports = new double[count];
        double[] landings = new double[count];
        Adjacency out = graph.out();
        for (int node = 0; node < graph.nodeCount(); node++) {
            int module = partition.groupOf(node);
            visits[module] += flow.visits[node];
            teleports[module] += flow.teleports[node];
            landings[module] += flow.landings[node];
            for (int i = out.start(node); i < out.end(node); i++) {
                int other = partition.groupOf(out.neighbour(i));
                if (other != module) {
                    exits[module] += flow.linkRates[node] * out.weight(i);
                    entries[other] += flow.linkRates[node] * out.weight(i);
                }
            }
        }
        for (int module = 0; module < count; module++) {
            exits[module] += teleports[module] * (1 - landings[module]);
            entries[module] += (flow.allTeleports - teleports[module]) * landings[module];
        }
    }

    /** The codebooks that name these modules' nodes and exits, less the entropy of all visits. */
    double nodeCodebooks() {
        double bits = 0;
        for (int module = 0; module < exits.length; module++) {
            bits += Entropy.exact(exits[module] + visits[module]) - Entropy.exact(exits[module]);
        }
        return bits;
    }

    /** The codebooks that name these modules and their parents' exits. An only child is its parent, and has none. */
    double indexCodebooks(double[] parentExits, IntUnaryOperator parentOf) {
        int[] children = new int[parentExits.length];
        double[] uses = parentExits.clone();
        for (int module = 0; module < entries.length; module++) {
            children[parentOf.applyAsInt(module)]++;
            uses[parentOf.applyAsInt(module)] += entries[module];
        }
        double bits = 0;
        for (int module = 0; module < entries.length; module++) {
            bits -= children[parentOf.applyAsInt(module)] > 1 ? Entropy.exact(entries[module]) : 0;
        }
        for (int parent = 0; parent < uses.length; parent++) {
            bits += children[parent] > 1 ? Entropy.exact(uses[parent]) - Entropy.exact(parentExits[parent]) : 0;
        }
        return bits;
    }
}
