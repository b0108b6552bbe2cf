package org.ramseycommunities.engine.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.InputException;

/**
 * The one place that decides what counts as an edge. It matters: a block model finds groups in a random graph whose
 * edges are all counted twice. An edge of weight 0 is never an edge, and a negative or missing weight is refused.
 */
public final class EdgeRules {
    /** Undirected, and each linked pair once. */
    public static final EdgeRules SIMPLE = new EdgeRules(Direction.UNDIRECTED, Weights.IGNORED);

    private final Direction direction;
    private final Weights weights;

    /** Whether edges keep their direction. */
    public enum Direction {
        /** Directed only if all edges are directed and they are not all reciprocated. */
        AUTOMATIC,
        /** An undirected edge among directed ones counts both ways. */
        DIRECTED,
        UNDIRECTED
    }

    /** What weights and repeats mean. */
    public enum Weights {
        /** Each linked pair counts once. */
        IGNORED,
        /** Repeats and whole-number weights are parallel edges. */
        COUNTS,
        /** Weights are strengths, and those of repeats add up. */
        STRENGTHS
    }

    public EdgeRules(Direction direction, Weights weights) {
        this.direction = direction;
        this.weights = weights;
    }

    /** Builds the graph, with an account of how the edges were counted. */
    public CountedGraph apply(EdgeList edges) {
        int kept = 0;
        int arcs = 0;
        boolean hasWeights = false;
        for (int edge = 0; edge < edges.size(); edge++) {
            double weight = checkedWeight(edges, edge);
            if (weight > 0) {
                kept++;
                arcs += edges.isDirected(edge) ? 1 : 0;
                hasWeights |= weight != 1;
            }
        }
        if (direction == Direction.DIRECTED && arcs == 0 && kept > 0) {
            throw new InputException("The graph cannot be treated as directed: all its edges are undirected.");
        }
        boolean directed = arcs > 0 && (direction == Direction.AUTOMATIC ? arcs == kept
                : direction == Direction.DIRECTED);
        Graph graph = build(edges, directed, hasWeights);
        boolean reciprocated = directed && direction == Direction.AUTOMATIC && isSymmetric(graph);
        if (reciprocated) {
            graph = build(edges, false, hasWeights);
        }
        if (!Double.isFinite(4 * graph.totalWeight())) {
            throw new InputException("The edge weights are too large to add up. Scale them down.");
        }
        List<String> notes = new ArrayList<>();
        notes.add(directionNote(graph, reciprocated, arcs, kept - arcs));
        notes.add(weightNote(graph, hasWeights));
        addCountNotes(notes, graph, kept - arcs, kept, edges.size() - kept);
        return new CountedGraph(graph, notes);
    }

    private double checkedWeight(EdgeList edges, int edge) {
        double weight = edges.weight(edge);
        if (!(weight >= 0) || Double.isInfinite(weight)) {
            throw new InputException("The edge from " + edges.describe(edge) + " has weight " + weight
                    + ", but weights must be finite and not negative.");
        }
        if (weights == Weights.COUNTS && weight != Math.rint(weight)) {
            throw new InputException("The edge from " + edges.describe(edge) + " has weight " + weight
                    + ", but this method counts weights as parallel edges and needs whole numbers."
                    + " Switch weights off.");
        }
        return weight;
    }

    private Graph build(EdgeList edges, boolean directed, boolean hasWeights) {
        int nodeCount = edges.nodeCount();
        boolean useWeights = weights != Weights.IGNORED;
        double[] loops = new double[nodeCount];
        int[] starts = new int[nodeCount + 1];
        for (int edge = 0; edge < edges.size(); edge++) {
            int source = edges.source(edge);
            int target = edges.target(edge);
            if (edges.weight(edge) > 0 && source == target) {
                loops[source] = useWeights ? loops[source] + edges.weight(edge) : 1;
            } else if (edges.weight(edge) > 0) {
                starts[target + 1]++;
                starts[source + 1] += directed && edges.isDirected(edge) ? 0 : 1;
            }
        }
        for (int node = 0; node < nodeCount; node++) {
            starts[node + 1] += starts[node];
        }
        int[] next = Arrays.copyOf(starts, nodeCount);
        int[] sources = new int[starts[nodeCount]];
        double[] linkWeights = useWeights && hasWeights ? new double[sources.length] : null;
        for (int edge = 0; edge < edges.size(); edge++) {
            int source = edges.source(edge);
            int target = edges.target(edge);
            if (edges.weight(edge) > 0 && source != target) {
                place(sources, linkWeights, next[target]++, source, edges.weight(edge));
                if (!(directed && edges.isDirected(edge))) {
                    place(sources, linkWeights, next[source]++, target, edges.weight(edge));
                }
            }
        }
        Adjacency merged = new Adjacency(starts, sources, linkWeights).transposed().withRepeatsAdded();
        Adjacency out = useWeights ? merged : merged.withoutWeights();
        return new Graph(nodeCount, out, directed ? out.transposed() : out, loops);
    }

    private static void place(int[] nodes, double[] linkWeights, int position, int node, double weight) {
        nodes[position] = node;
        if (linkWeights != null) {
            linkWeights[position] = weight;
        }
    }

    private static boolean isSymmetric(Graph graph) {
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (graph.out().end(node) != graph.in().end(node)) {
                return false;
            }
        }
        for (int i = 0; i < graph.out().size(); i++) {
            if (graph.out().neighbour(i) != graph.in().neighbour(i)) {
                return false;
            }
        }
        return true;
    }

    private String directionNote(Graph graph, boolean reciprocated, int arcs, int links) {
        if (graph.isDirected()) {
            return links == 0 ? "Directed." : "Directed, with " + edges(links, "undirected") + " counted both ways.";
        }
        if (reciprocated) {
            return "Undirected, because every directed edge has its opposite.";
        }
        if (arcs == 0) {
            return "Undirected.";
        }
        return direction == Direction.AUTOMATIC
                ? "Undirected, because the graph mixes " + edges(arcs, "directed") + " with "
                        + edges(links, "undirected") + "."
                : "Undirected: the graph was symmetrised, ignoring the direction of " + edges(arcs, "directed") + ".";
    }

    private String weightNote(Graph graph, boolean hasWeights) {
        if (weights == Weights.IGNORED) {
            return hasWeights ? "Weights were ignored." : "Unweighted.";
        }
        if (!graph.isWeighted()) {
            return "Unweighted.";
        }
        return weights == Weights.COUNTS ? "Weights were counted as parallel edges." : "Weights were used.";
    }

    private void addCountNotes(List<String> notes, Graph graph, int links, int kept, int zeros) {
        int repeats = graph.isDirected() && links > 0 ? 0 : kept - graph.edgeCount();
        if (repeats > 0) {
            notes.add(edges(repeats, graph.isDirected() ? "repeated" : "repeated or opposite")
                    + (weights == Weights.IGNORED ? " did not count again." : " added weight to the same pair."));
        }
        if (graph.loopCount() > 0) {
            notes.add(String.format(Locale.ROOT, "Loops were kept (%,d).", graph.loopCount()));
        }
        if (zeros > 0) {
            notes.add(edges(zeros, "zero-weight") + " did not count.");
        }
    }

    private static String edges(int count, String kind) {
        return String.format(Locale.ROOT, "%,d %s %s", count, kind, count == 1 ? "edge" : "edges");
    }
}
