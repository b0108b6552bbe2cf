package org.ramseycommunities.workspace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Edge;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.graph.EdgeList;

/**
 * The visible graph of a workspace at one moment, as the engine wants it. Nodes are numbered in the order of their ids,
 * so the order of import cannot change a result. The graph is locked only while it is copied.
 */
public final class Snapshot {
    private final Workspace workspace;
    private final Node[] nodes;
    private final EdgeList edges;
    private final List<String> notes;

    /** What is read under the lock. Ends are positions in {@code nodes}, which is still in Gephi's order. */
    private static final class Copy {
        private final Node[] nodes;
        private final int[] sources;
        private final int[] targets;
        private final double[] weights;
        private final BitSet directed = new BitSet();
        private final BitSet types = new BitSet();
        private final int hiddenNodes;
        private final int hiddenEdges;

        Copy(Graph graph) {
            nodes = graph.getNodes().toArray();
            Edge[] edges = graph.getEdges().toArray();
            hiddenNodes = graph.getModel().getGraph().getNodeCount() - nodes.length;
            hiddenEdges = graph.getModel().getGraph().getEdgeCount() - edges.length;
            // Store ids have gaps after deletions and under filters.
            int[] positions = new int[graph.getModel().getMaxNodeStoreId() + 1];
            for (int position = 0; position < nodes.length; position++) {
                positions[nodes[position].getStoreId()] = position;
            }
            sources = new int[edges.length];
            targets = new int[edges.length];
            weights = new double[edges.length];
            Column weightColumn = graph.getModel().getEdgeTable().getColumn("weight");
            for (int i = 0; i < edges.length; i++) {
                Edge edge = edges[i];
                sources[i] = positions[edge.getSource().getStoreId()];
                targets[i] = positions[edge.getTarget().getStoreId()];
                weights[i] = weightColumn.isDynamic() ? edge.getWeight(graph.getView())
                        : orNaN((Double) edge.getAttribute(weightColumn));
                if (edge.isDirected()) {
                    directed.set(i);
                }
                types.set(edge.getType());
            }
        }

        private static double orNaN(Double weight) {
            return weight == null ? Double.NaN : weight;
        }
    }

    private Snapshot(Workspace workspace, Copy copy) {
        this.workspace = workspace;
        Node[] sorted = copy.nodes;
        int[] numbers = NodeOrder.sort(sorted);
        EdgeList.Builder builder = new EdgeList.Builder(sorted.length, copy.sources.length)
                .nodeNames(node -> sorted[node].getId().toString());
        for (int i = 0; i < copy.sources.length; i++) {
            if (copy.directed.get(i)) {
                builder.arc(numbers[copy.sources[i]], numbers[copy.targets[i]], copy.weights[i]);
            } else {
                builder.link(numbers[copy.sources[i]], numbers[copy.targets[i]], copy.weights[i]);
            }
        }
        nodes = sorted;
        edges = builder.build();
        notes = notesOn(copy);
    }

    /** Copies what the workspace's filter leaves visible. */
    public static Snapshot of(Workspace workspace) {
        GraphModel model = Workspaces.graphModel(workspace);
        Graph whole = model.getGraph();
        Copy copy;
        whole.readLock();
        try {
            copy = new Copy(model.getGraphVisible());
        } finally {
            whole.readUnlock();
        }
        return new Snapshot(workspace, copy);
    }

    public Workspace workspace() {
        return workspace;
    }

    public GraphModel graphModel() {
        return Workspaces.graphModel(workspace);
    }

    public EdgeList edges() {
        return edges;
    }

    public int nodeCount() {
        return nodes.length;
    }

    /** Gephi's node for the engine's. The user may have deleted it since. */
    public Node node(int number) {
        return nodes[number];
    }

    public String id(int number) {
        return nodes[number].getId().toString();
    }

    /** The node's label, or its id if it has none. */
    public String name(int number) {
        String label = nodes[number].getLabel();
        return label == null || label.isBlank() ? id(number) : label;
    }

    /** Sentences on what the engine cannot know: what a filter hid, and edge types. */
    public List<String> notes() {
        return notes;
    }

    private static List<String> notesOn(Copy copy) {
        List<String> notes = new ArrayList<>();
        if (copy.hiddenNodes + copy.hiddenEdges > 0) {
            notes.add("A filter hid " + Numbers.count(copy.hiddenNodes, "node") + " and "
                    + Numbers.count(copy.hiddenEdges, "edge") + ", which took no part.");
        }
        if (copy.types.cardinality() > 1) {
            notes.add("Edges of " + copy.types.cardinality() + " types were counted alike.");
        }
        return List.copyOf(notes);
    }
}
