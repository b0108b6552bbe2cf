package org.ramseycommunities.cli.files;

import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.workspace.Snapshot;

/**
 * A network that was read or grown: its edges for the engine, its nodes' ids, and a Gephi workspace for attributes and
 * output. Gephi's edges cost many times the engine's, so a workspace gets them only when something asks for them.
 */
public final class Network {
    private final EdgeList edges;
    private final List<String> ids;
    private final Map<String, List<String>> edgeColumns;
    private Snapshot snapshot;
    private boolean workspaceHasEdges;

    private Network(EdgeList edges, Snapshot snapshot, Map<String, List<String>> edgeColumns) {
        this.edges = edges;
        this.snapshot = snapshot;
        this.edgeColumns = edgeColumns;
        IntFunction<String> idOf = snapshot == null ? String::valueOf : snapshot::id;
        ids = new AbstractList<>() {
            @Override
            public String get(int node) {
                return idOf.apply(node);
            }

            @Override
            public int size() {
                return edges.nodeCount();
            }
        };
    }

    /**
     * Reads a file by its extension. Edges whose direction it does not declare are undirected unless {@code directed}.
     * {@code notes} receives sentences on what was skipped.
     */
    public static Network read(Path path, boolean directed, Consumer<String> notes) {
        Format format = Format.toRead(path);
        if (format.isTable()) {
            return TextFile.read(path, text -> new EdgeTable(path, text, notes).read(directed));
        }
        Snapshot snapshot = Snapshot.of(GephiImport.read(path, format, directed, notes));
        Network network = new Network(snapshot.edges(), snapshot, Map.of());
        network.workspaceHasEdges = true;
        return network;
    }

    /** A network whose nodes' ids are their numbers. */
    public static Network numbered(EdgeList edges) {
        return new Network(edges, null, Map.of());
    }

    /** Edges between the nodes of a snapshot, with further cells for each edge by column name. */
    static Network of(Snapshot nodes, EdgeList edges, Map<String, List<String>> edgeColumns) {
        return new Network(edges, nodes, edgeColumns);
    }

    /** The same nodes and node attributes with other edges. It takes over the workspace: use this network no more. */
    public Network withEdges(EdgeList others) {
        return new Network(others, snapshot, Map.of());
    }

    public EdgeList edges() {
        return edges;
    }

    /** By the engine's node number. */
    public List<String> ids() {
        return ids;
    }

    /** Gephi's nodes by the engine's numbers, to read and write node columns. Take the edges from {@link #edges}. */
    public Snapshot nodes() {
        if (snapshot == null) {
            snapshot = GephiGraphs.ofNodes(ids);
        }
        return snapshot;
    }

    /** As {@link #nodes}, once the workspace holds the edges too. */
    Snapshot inGephi() {
        if (!workspaceHasEdges) {
            GephiGraphs.replaceEdges(nodes(), edges, edgeColumns);
            workspaceHasEdges = true;
        }
        return snapshot;
    }

    Map<String, List<String>> edgeColumns() {
        return edgeColumns;
    }
}
