package org.ramseycommunities.engine.generate;

import java.util.List;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * LS(n, d) (Vazquez 2001). From one link: walk d steps from a uniform node, and link the new node once to each distinct
 * node visited.
 */
public final class LocalSearch extends DescribedModel {
    public static final Parameter<Integer> DEPTH =
            Parameter.integer("d", "Walk length d", "Steps that the random walk takes.", 1, 1, 1000);

    private static final int PILOT_NODES = 1000;

    LocalSearch() {
        super("ls", "Local search", "Each new node walks d steps from a random node and links to every node that it "
                + "visits.", List.of(DEPTH));
    }

    /** A longer walk may revisit nodes. No formula says how often, so a small network stands in. */
    @Override
    public double expectedEdges(int nodes, Settings settings) {
        int depth = settings.get(DEPTH);
        if (depth == 1 || nodes == 2) {
            return 2.0 * nodes - 3;
        }
        int pilotNodes = Math.min(nodes, PILOT_NODES);
        EdgeList pilot = grow(pilotNodes, settings, Run.seeded(0));
        int firstLate = pilotNodes / 2;
        long lateEdges = IntStream.range(0, pilot.size()).filter(edge -> pilot.source(edge) >= firstLate).count();
        return pilot.size() + (double) lateEdges / (pilotNodes - firstLate) * (nodes - pilotNodes);
    }

    @Override
    public EdgeList grow(int nodes, Settings settings, Run run) {
        int depth = settings.get(DEPTH);
        Rng rng = run.newRng();
        Pacer pacer = new Pacer(run, nodes);
        GrowingGraph graph = new GrowingGraph(nodes, nodes * Math.min(depth + 1.0, 4));
        int[] walk = new int[depth + 1];
        for (int node = 2; node < nodes; node++) {
            walk[0] = rng.nextInt(node);
            for (int step = 1; step <= depth; step++) {
                walk[step] = graph.randomNeighbour(walk[step - 1], rng);
            }
            for (int visited : walk) {
                if (graph.neighbour(visited, graph.degree(visited) - 1) != node) {
                    graph.link(node, visited);
                }
            }
            pacer.at(node, depth);
        }
        return graph.toEdgeList();
    }
}
