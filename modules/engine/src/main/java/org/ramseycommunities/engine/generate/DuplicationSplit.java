package org.ramseycommunities.engine.generate;

import java.util.List;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * DS(n, q) (Vazquez 2023, undirected). From one link: with probability q the new node copies the links of a uniform
 * node, and otherwise it splits one of that node's links. There is never a triangle.
 */
public final class DuplicationSplit extends DescribedModel {
    public static final Parameter<Double> DUPLICATION = Parameter.real("q", "Duplication rate q",
            "The probability of copying a node, not splitting a link. Above 0.5, edges outgrow nodes.", 0.5, 0, 1);

    DuplicationSplit() {
        super("ds", "Duplication–split", "Each new node copies the links of a random node with probability q, and "
                + "otherwise splits one of that node's links in two.", List.of(DUPLICATION));
    }

    /** Solves E(n+1) = E(n) (1 + 2q/n) + 1 - q from E(2) = 1. */
    @Override
    public double expectedEdges(int nodes, Settings settings) {
        double rate = settings.get(DUPLICATION);
        if (nodes == 2) {
            return 1;
        }
        if (Math.abs(1 - 2 * rate) < 1e-7) {
            return nodes * (1 + Gamma.digamma(nodes + 1.0) - Gamma.digamma(3)) / 2;
        }
        double perNode = (1 - rate) / (1 - 2 * rate);
        double growth = Math.exp(Beta.logBeta(2, nodes - 2) - Beta.logBeta(2 + 2 * rate, nodes - 2));
        return perNode * nodes + (1 - 2 * perNode) * growth;
    }

    @Override
    public EdgeList grow(int nodes, Settings settings, Run run) {
        double rate = settings.get(DUPLICATION);
        Rng rng = run.newRng();
        Pacer pacer = new Pacer(run, nodes);
        GrowingGraph graph = new GrowingGraph(nodes, expectedEdges(nodes, settings));
        for (int node = 2; node < nodes; node++) {
            int parent = rng.nextInt(node);
            int degree = graph.degree(parent);
            if (rng.nextDouble() < rate) {
                for (int i = 0; i < degree; i++) {
                    graph.link(node, graph.neighbour(parent, i));
                }
            } else {
                graph.split(parent, graph.randomNeighbour(parent, rng), node);
            }
            pacer.at(node, degree);
        }
        return graph.toEdgeList();
    }
}
