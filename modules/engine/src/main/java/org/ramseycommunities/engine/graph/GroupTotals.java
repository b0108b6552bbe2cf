package org.ramseycommunities.engine.graph;

/** The edge weight inside, leaving and entering each group of a partition, and the modularity that follows. */
public final class GroupTotals {
    private final boolean directed;
    private final double totalWeight;
    private final double[] inside;
    private final double[] leaving;
    private final double[] entering;

    public GroupTotals(Graph graph, Partition partition) {
        directed = graph.isDirected();
        totalWeight = graph.totalWeight();
        inside = new double[partition.groupCount()];
        leaving = new double[inside.length];
        entering = directed ? new double[inside.length] : leaving;
        graph.forEachEdge((source, target, weight) -> {
            int from = partition.groupOf(source);
            int to = partition.groupOf(target);
            if (from == to) {
                inside[from] += weight;
            } else {
                leaving[from] += weight;
                entering[to] += weight;
            }
        });
    }

    /** The weight of the edges with both ends in the group, each once. */
    public double inside(int group) {
        return inside[group];
    }

    /** The weight of the edges with one end in the group, in either direction. */
    public double outside(int group) {
        return directed ? leaving[group] + entering[group] : leaving[group];
    }

    /** The weight that the degrees alone would put inside the group. */
    public double expectedInside(int group) {
        if (totalWeight == 0) {
            return 0;
        }
        double own = directed ? inside[group] : 2 * inside[group];
        return (own + leaving[group]) / (directed ? totalWeight : 4 * totalWeight) * (own + entering[group]);
    }

    /** Newman's Q, or Leicht and Newman's if the graph is directed; 0 without edges. */
    public double modularity() {
        double excess = 0;
        for (int group = 0; group < inside.length; group++) {
            excess += inside[group] - expectedInside(group);
        }
        return totalWeight == 0 || inside.length == 1 ? 0 : excess / totalWeight;
    }
}
