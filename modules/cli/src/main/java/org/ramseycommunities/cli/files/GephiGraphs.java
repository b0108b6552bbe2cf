package org.ramseycommunities.cli.files;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Edge;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.gephi.graph.api.Table;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.Workspaces;

/** Puts nodes and edges straight into a workspace, without the cost of an import container. */
final class GephiGraphs {
    /** Gephi keeps a directed and an undirected edge between the same nodes only if their types differ. */
    static final String SECOND_TYPE = "mixed direction";

    private static final float NODE_SIZE = 10;
    private static final Color NODE_COLOUR = new Color(0x6B7A8F);

    private GephiGraphs() {
    }

    static Workspace newWorkspace() {
        return Workspaces.projects().openNewWorkspace();
    }

    static Snapshot ofNodes(List<String> ids) {
        Workspace workspace = newWorkspace();
        GraphModel model = Workspaces.graphModel(workspace);
        List<Node> nodes = new ArrayList<>(ids.size());
        for (String id : ids) {
            Node node = model.factory().newNode(id);
            node.setLabel(id);
            node.setSize(NODE_SIZE);
            node.setColor(NODE_COLOUR);
            nodes.add(node);
        }
        model.getGraph().addAllNodes(nodes);
        return Snapshot.of(workspace);
    }

    static void replaceEdges(Snapshot nodes, EdgeList edges, Map<String, List<String>> columns) {
        GraphModel model = nodes.graphModel();
        Graph graph = model.getGraph();
        graph.clearEdges();
        Edge[] added = new Edge[edges.size()];
        boolean mixed = false;
        for (int i = 0; i < edges.size(); i++) {
            Node source = nodes.node(edges.source(i));
            Node target = nodes.node(edges.target(i));
            boolean directed = edges.isDirected(i);
            mixed |= directed != edges.isDirected(0);
            boolean clash = mixed && (differs(graph.getEdge(source, target, 0), directed)
                    || differs(graph.getEdge(target, source, 0), directed));
            added[i] = model.factory().newEdge(String.valueOf(i), source, target,
                    clash ? model.addEdgeType(SECOND_TYPE) : 0, edges.weight(i), directed);
            // No colour of its own, so that it takes those of its ends.
            added[i].setAlpha(0);
            graph.addEdge(added[i]);
        }
        columns.forEach((name, cells) -> {
            Column column = textColumn(model.getEdgeTable(), name);
            for (int i = 0; i < added.length; i++) {
                added[i].setAttribute(column, cells.get(i).isEmpty() ? null : cells.get(i));
            }
        });
    }

    private static boolean differs(Edge edge, boolean directed) {
        return edge != null && edge.isDirected() != directed;
    }

    private static Column textColumn(Table table, String name) {
        if (name.equalsIgnoreCase("label")) {
            return table.getColumn("label");
        }
        return table.hasColumn(name) ? textColumn(table, "original " + name) : table.addColumn(name, String.class);
    }
}
