package org.ramseycommunities.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.gephi.statistics.plugin.Modularity;
import org.gephi.statistics.plugin.StatisticalInferenceClustering;
import org.gephi.statistics.spi.Statistics;
import org.ramseycommunities.engine.generate.Models;
import org.ramseycommunities.engine.graph.EdgeList;

/** One of Gephi's two community statistics, after warm-up. Neither takes a seed, and both ignore direction. */
public final class GephiContender {
    static final String MODULARITY = "modularity";
    static final String INFERENCE = "inference";

    private static final long WARM_UP_NANOS = 1_500_000_000;
    private static final int WARM_UP_NODES = 300;

    private GephiContender() {
    }

    public static void main(String[] arguments) throws IOException {
        boolean modularity = arguments[1].equals(MODULARITY);
        EdgeList small = Sample.grown(Models.LS, WARM_UP_NODES).edges();
        for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS;) {
            search(small, modularity);
        }
        EdgeList edges = GraphFile.read(Path.of(arguments[0]));
        Contender.serve(seed -> search(edges, modularity));
    }

    private static Trial search(EdgeList edges, boolean modularity) {
        GraphModel model = GraphModel.Factory.newInstance();
        Node[] nodes = new Node[edges.nodeCount()];
        Arrays.setAll(nodes, node -> model.factory().newNode());
        model.getGraph().addAllNodes(Arrays.asList(nodes));
        for (int i = 0; i < edges.size(); i++) {
            model.getGraph().addEdge(model.factory().newEdge(nodes[edges.source(i)], nodes[edges.target(i)], 0,
                    edges.weight(i), false));
        }
        Statistics statistics = modularity ? asInDialog(new Modularity()) : new StatisticalInferenceClustering();
        long start = System.nanoTime();
        statistics.execute(model);
        double seconds = (System.nanoTime() - start) / 1e9;
        String column = modularity ? Modularity.MODULARITY_CLASS : StatisticalInferenceClustering.STAT_INF_CLASS;
        return new Trial(seconds, Double.NaN,
                Arrays.stream(nodes).mapToInt(node -> (Integer) node.getAttribute(column)).toArray());
    }

    private static Modularity asInDialog(Modularity modularity) {
        modularity.setRandom(true);
        modularity.setUseWeight(true);
        return modularity;
    }
}
