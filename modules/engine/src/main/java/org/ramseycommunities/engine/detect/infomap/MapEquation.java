package org.ramseycommunities.engine.detect.infomap;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.detect.modularity.ModularityGroups;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.Trials;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** The two-level map equation (Rosvall and Bergstrom 2008) on one graph. */
final class MapEquation implements Objective {
    private static final double WORTHWHILE_BITS = 0.02;

    private final Graph graph;
    private final double strength;
    private final Flow flow;
    private final Level finest;
    private final double visitEntropy;

    MapEquation(Graph graph, double strength, Run run) {
        this.graph = graph;
        this.strength = strength;
        flow = new Flow(graph, strength, run);
        run.checkCancelled();
        finest = Modules.finestLevel(graph, flow);
        double entropy = 0;
        for (double visits : flow.visits) {
            entropy -= Entropy.exact(visits);
        }
        visitEntropy = entropy;
    }

    @Override
    public Score score(Partition partition) {
        int count = partition.groupCount();
        if (count <= 1) {
            return codelength(0, visitEntropy);
        }
        double[] visits = new double[count];
        double[] teleports = new double[count];
        double[] landings = new double[count];
        double[] exits = new double[count];
        double[] entries = new double[count];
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
        double allTeleports = Flow.sum(teleports);
        double allEntries = 0;
        double between = 0;
        double within = visitEntropy;
        for (int module = 0; module < count; module++) {
            double exit = exits[module] + teleports[module] * (1 - landings[module]);
            double entry = entries[module] + (allTeleports - teleports[module]) * landings[module];
            allEntries += entry;
            between -= Entropy.exact(entry);
            within += Entropy.exact(exit + visits[module]) - Entropy.exact(exit);
        }
        return codelength(between + Entropy.exact(allEntries), within);
    }

    @Override
    public Partition search(Run run) {
        return trials(run).best();
    }

    @Override
    public Partition searchForWitness(Run run) {
        return trials(run).witness();
    }

    @Override
    public Map<String, double[]> nodeValues() {
        return Map.of("Flow", flow.visits.clone());
    }

    @Override
    public List<String> remarks(Partition partition) {
        if (graph.edgeCount() == 0) {
            return List.of("The graph has no edges, so there is no flow to divide into modules.");
        }
        if (partition.groupCount() > 1) {
            return strength > 0 ? List.of() : List.of("At strength 0 Infomap also finds modules in sparse random "
                    + "graphs. Strength 1 keeps only those that the links support.");
        }
        double priorLinks = strength * Math.log(graph.nodeCount());
        double links = (graph.isDirected() ? 1.0 : 2.0) * graph.edgeCount() / graph.nodeCount();
        if (priorLinks > links / 2) {
            return List.of(String.format(Locale.ROOT, "The graph is sparse: a node has %.1f %slinks on average, and "
                    + "the prior that guards against noise adds the weight of %.1f more, spread over all nodes. No "
                    + "division found holds a walker long enough to make up for them.", links,
                    graph.isDirected() ? "outgoing " : "", priorLinks),
                    "That does not rule out communities. Try the assortative method or the block model, which need "
                    + "fewer links, or a lower strength such as " + InfomapDetector.STRENGTH.format(strength / 2)
                    + ". The lower it is, the sooner Infomap also finds modules in a random graph; 0 is standard.");
        }
        return List.of("No division found holds a random walker long enough to shorten the description of its path.",
                "Try the block model, which also finds weaker groups and other patterns, such as core and periphery.");
    }

    private Trials trials(Run run) {
        return new Trials(finest, new Modules(flow), WORTHWHILE_BITS, run)
                .guidedBy(() -> ModularityGroups.guide(finest, 1));
    }

    private static Score codelength(double between, double within) {
        return new Score(Score.Measure.CODELENGTH, List.of(
                new Score.Term("Between modules", "naming the module that the walker enters", between),
                new Score.Term("Within modules", "naming the nodes that it visits, and its exits", within)));
    }
}
