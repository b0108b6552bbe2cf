package org.ramseycommunities.engine.detect.modularity;

import java.util.Arrays;
import java.util.List;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.Trials;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.GroupTotals;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** Newman and Girvan's Q on one graph, or Leicht and Newman's if it is directed. */
final class Modularity implements Objective {
    private static final double WORTHWHILE_GAIN = 2e-3;

    private final Graph graph;
    private final Level finest;

    Modularity(Graph graph) {
        this.graph = graph;
        finest = ModularityGroups.finestLevel(graph, 1);
    }

    @Override
    public Score score(Partition partition) {
        double inside = graph.edgeCount() == 0 ? 0 : 1;
        double expected = inside;
        if (partition.groupCount() > 1 && graph.edgeCount() > 0) {
            GroupTotals totals = new GroupTotals(graph, partition);
            inside = 0;
            for (int group = 0; group < partition.groupCount(); group++) {
                inside += totals.inside(group) / graph.totalWeight();
            }
            expected = inside - totals.modularity();
        }
        return new Score(Score.Measure.MODULARITY, List.of(
                new Score.Term("Inside groups", "the share of the edge weight that lies inside groups", inside),
                new Score.Term("Expected", "less the share that the degrees alone would put there", 0 - expected)));
    }

    @Override
    public Partition search(Run run) {
        return connected(trials(run).best());
    }

    @Override
    public Partition searchForWitness(Run run) {
        return trials(run).witness();
    }

    @Override
    public List<String> remarks(Partition partition) {
        if (graph.edgeCount() == 0) {
            return List.of("The graph has no edges, so modularity is 0 however it is divided.");
        }
        if (partition.groupCount() == 1) {
            return List.of("No division found has more weight inside its groups than the degrees predict. Try the "
                    + "block model, which also finds other patterns, such as two sides that link only to each other.");
        }
        return List.of("Modularity finds groups in almost any graph, even a random one, so a high value alone is no "
                + "evidence of communities. The assortative method and the block model keep only the groups that the "
                + "data support.");
    }

    /** Splits any group that a node's leaving has cut in two. That never lowers Q. */
    private Partition connected(Partition partition) {
        int[] roots = new int[graph.nodeCount()];
        Arrays.setAll(roots, node -> node);
        graph.forEachEdge((source, target, weight) -> {
            if (partition.groupOf(source) == partition.groupOf(target)) {
                roots[root(roots, target)] = root(roots, source);
            }
        });
        Arrays.setAll(roots, node -> root(roots, node));
        return Partition.of(roots);
    }

    private static int root(int[] parents, int start) {
        int node = start;
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }

    private Trials trials(Run run) {
        return new Trials(finest, ModularityGroups.exact(graph.nodeCount()), WORTHWHILE_GAIN, run);
    }
}
