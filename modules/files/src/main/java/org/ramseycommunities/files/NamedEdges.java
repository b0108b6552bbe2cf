package org.ramseycommunities.files;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.workspace.NewWorkspace;

/** A network outside Gephi: the engine's edges, its nodes' ids, and any further cells of each edge. */
public final class NamedEdges {
    private final EdgeList edges;
    private final List<String> ids;
    private final Map<String, List<String>> columns;

    public NamedEdges(EdgeList edges, List<String> ids, Map<String, List<String>> columns) {
        this.edges = edges;
        this.ids = ids;
        this.columns = columns;
    }

    /** Edges whose direction the table does not declare are undirected unless {@code directed}. */
    public static NamedEdges readTable(Path path, boolean directed, Consumer<String> notes) {
        return TextFile.read(path, text -> new EdgeTable(path, text, notes).read(directed));
    }

    public EdgeList edges() {
        return edges;
    }

    /** By the engine's node number. */
    public List<String> ids() {
        return ids;
    }

    /** The cells of each column, by edge. */
    public Map<String, List<String>> columns() {
        return columns;
    }

    public NewWorkspace asWorkspace(String name) {
        NewWorkspace workspace = new NewWorkspace(name, edges).ids(ids::get);
        Set<String> taken = new HashSet<>(Set.of("id", "weight", "timeset"));
        columns.forEach((heading, cells) -> {
            String title = heading;
            while (!taken.add(title.toLowerCase(Locale.ROOT))) {
                title = "original " + title;
            }
            workspace.edgeColumn(title.toLowerCase(Locale.ROOT), title, String.class,
                    edge -> cells.get(edge).isEmpty() ? null : cells.get(edge));
        });
        return workspace;
    }
}
