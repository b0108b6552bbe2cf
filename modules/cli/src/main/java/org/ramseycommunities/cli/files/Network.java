package org.ramseycommunities.cli.files;

import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.gephi.graph.api.Column;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.files.GephiImport;
import org.ramseycommunities.files.NamedEdges;
import org.ramseycommunities.workspace.KeptNodes;
import org.ramseycommunities.workspace.NewWorkspace;
import org.ramseycommunities.workspace.Snapshot;

/**
 * A network that was read or grown: its edges for the engine, its nodes' ids, and a Gephi workspace for attributes and
 * output. Gephi's nodes and edges cost many times the engine's, so they are made only when something asks for them.
 */
public final class Network {
    private static final String WORKSPACE = "Network";

    private final NamedEdges named;
    private Snapshot snapshot;
    private boolean workspaceHasEdges;

    private Network(NamedEdges named, Snapshot snapshot) {
        this.named = named;
        this.snapshot = snapshot;
    }

    /**
     * Reads a file by its extension. Edges whose direction it does not declare are undirected unless {@code directed}.
     * {@code notes} receives sentences on what was skipped.
     */
    public static Network read(Path path, boolean directed, Consumer<String> notes) {
        Format format = Format.toRead(path);
        if (format.isTable()) {
            return new Network(NamedEdges.readTable(path, directed, notes), null);
        }
        Snapshot snapshot = Snapshot.of(GephiImport.read(path, format, directed, notes));
        Network network = new Network(withIds(snapshot.edges(), snapshot::id), snapshot);
        network.workspaceHasEdges = true;
        return network;
    }

    /** A network whose nodes' ids are their numbers. */
    public static Network numbered(EdgeList edges) {
        return new Network(withIds(edges, String::valueOf), null);
    }

    /** The same nodes and node attributes with other edges. */
    public Network withEdges(EdgeList others) {
        return new Network(new NamedEdges(others, ids(), Map.of()), snapshot);
    }

    public EdgeList edges() {
        return named.edges();
    }

    /** By the engine's node number. */
    public List<String> ids() {
        return named.ids();
    }

    /** A node column of the network's own file, by its id or title. */
    public Column nodeColumn(String name) {
        List<Column> columns = nodes().graphModel().getNodeTable().toList();
        return columns.stream()
                .filter(column -> name.equalsIgnoreCase(column.getId()) || name.equalsIgnoreCase(column.getTitle()))
                .findFirst().orElseThrow(() -> new InputException(columns.stream().map(Column::getTitle).collect(
                        Collectors.joining(", ", "The network has no node column \"" + name + "\". It has ", "."))));
    }

    /** Gephi's nodes by the engine's numbers, to read and write node columns. Take the edges from {@link #edges}. */
    public Snapshot nodes() {
        if (snapshot == null) {
            EdgeList none = new EdgeList.Builder(ids().size(), 0).build();
            snapshot = Snapshot.of(new NewWorkspace(WORKSPACE, none).ids(ids()::get).open());
        }
        return snapshot;
    }

    /** The nodes and edges in Gephi, as they will be written. It replaces what {@link #nodes} gave before. */
    public Snapshot inGephi() {
        if (!workspaceHasEdges) {
            NewWorkspace whole = named.asWorkspace(WORKSPACE);
            snapshot = Snapshot.of((snapshot == null ? whole : KeptNodes.copy(snapshot, whole)).open());
            workspaceHasEdges = true;
        }
        return snapshot;
    }

    boolean isPlaced() {
        return workspaceHasEdges && GephiImport.gavePositions(snapshot);
    }

    Map<String, List<String>> edgeColumns() {
        return named.columns();
    }

    private static NamedEdges withIds(EdgeList edges, IntFunction<String> idOf) {
        return new NamedEdges(edges, new AbstractList<>() {
            @Override
            public String get(int node) {
                return idOf.apply(node);
            }

            @Override
            public int size() {
                return edges.nodeCount();
            }
        }, Map.of());
    }
}
