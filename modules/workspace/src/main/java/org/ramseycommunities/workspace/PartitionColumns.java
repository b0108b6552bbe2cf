package org.ramseycommunities.workspace;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.ColumnObserver;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.InputException;

/** The node columns of a workspace that can be read as a partition: a detector's, Modularity's, or the user's own. */
public final class PartitionColumns {
    /** The title of the column in which generators number the nodes. */
    public static final String BIRTH_TITLE = "Birth order";
    public static final String BIRTH_ID = "birth";
    /** The column of the groups that a generator planted. */
    public static final String PLANTED_TITLE = "Planted group";

    private static final Set<Class<?>> LABEL_TYPES = Set.of(Byte.class, Short.class, Integer.class, Long.class,
            BigInteger.class, String.class, Character.class, Boolean.class);
    /** Only so many nodes are looked at to describe a column, which keeps that quick on any graph. */
    private static final int SAMPLE = 500;

    private PartitionColumns() {
    }

    /** What was known of a workspace's detected columns when they were last asked for. It goes with the workspace. */
    private static final class History {
        private final Map<Column, ColumnObserver> observers = new HashMap<>();
        private Column latest;

        boolean wasWritten(Column column) {
            if (observers.containsKey(column)) {
                return observers.get(column).hasColumnChanged();
            }
            observers.put(column, column.createColumnObserver(false));
            return true;
        }
    }

    /**
     * Columns of text, truth values or whole numbers, in the table's order. Real numbers count if they are whole, since
     * some formats store every number that way. Id, Label and the birth order, which name nodes, are left out.
     */
    public static List<Column> list(Workspace workspace) {
        GraphModel model = Workspaces.graphModel(workspace);
        List<Node> sample = sample(model);
        return model.getNodeTable().toList().stream().filter(column -> !column.isProperty())
                .filter(column -> !BIRTH_TITLE.equals(column.getTitle()))
                .filter(column -> LABEL_TYPES.contains(column.getTypeClass()) || isWhole(column, sample))
                .collect(Collectors.toList());
    }

    /**
     * The column that one of our detectors or Gephi's Modularity wrote last. Gephi records no order of writing, so of
     * several written since the last call it is the one that the nodes are coloured by, or else the newest.
     */
    public static synchronized Optional<Column> lastDetected(Workspace workspace) {
        History history = workspace.getLookup().lookup(History.class);
        if (history == null) {
            history = new History();
            workspace.add(history);
        }
        GraphModel model = Workspaces.graphModel(workspace);
        List<Column> detected = model.getNodeTable().toList().stream().filter(PartitionColumns::isDetected)
                .collect(Collectors.toList());
        history.observers.keySet().retainAll(detected);
        List<Column> written = detected.stream().filter(history::wasWritten).collect(Collectors.toList());
        if (!written.isEmpty() || !detected.contains(history.latest)) {
            List<Node> sample = sample(model);
            history.latest = (written.isEmpty() ? detected : written).stream()
                    .max(Comparator.comparing((Column column) -> matchesColours(column, sample))
                            .thenComparing(Column::getIndex)).orElse(null);
        }
        return Optional.ofNullable(history.latest);
    }

    /** The column to offer first: the one last detected, or else the first that can be a partition. */
    public static Optional<Column> preferred(Workspace workspace) {
        return lastDetected(workspace).or(() -> list(workspace).stream().findFirst());
    }

    /** Each node's value, by the snapshot's numbers. Null stands for none, blank text and NaN; 3.0 is read as 3. */
    public static List<Object> values(Snapshot snapshot, Column column) {
        if (snapshot.graphModel().getNodeTable().getColumn(column.getId()) != column) {
            throw new InputException("The column \"" + column.getTitle() + "\" has been deleted.");
        }
        Object[] values = new Object[snapshot.nodeCount()];
        Arrays.setAll(values, node -> plain(snapshot.node(node).getAttribute(column)));
        return Arrays.asList(values);
    }

    private static Object plain(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? null : number == (long) number ? (Object) (long) number : value;
        }
        return value instanceof String && ((String) value).isBlank() ? null : value;
    }

    private static boolean isDetected(Column column) {
        return column.getTypeClass() == Integer.class && (column.getId().equals("modularity_class")
                || column.getId().startsWith("ramsey_") && column.getTitle().matches(".* community( \\d+)?"));
    }

    private static boolean isWhole(Column column, List<Node> sample) {
        return (column.getTypeClass() == Double.class || column.getTypeClass() == Float.class) && sample.stream()
                .map(node -> plain(node.getAttribute(column))).filter(Objects::nonNull)
                .allMatch(Long.class::isInstance);
    }

    /** Whether the nodes have several colours, and share one exactly when they share a value. */
    private static boolean matchesColours(Column column, List<Node> sample) {
        long colours = sample.stream().map(Node::getRGBA).distinct().count();
        return colours > 1 && colours == sample.stream().map(node -> node.getAttribute(column)).distinct().count()
                && colours == sample.stream().map(node -> Arrays.asList(node.getRGBA(), node.getAttribute(column)))
                        .distinct().count();
    }

    private static List<Node> sample(GraphModel model) {
        Node[] nodes = model.getGraph().getNodes().toArray();
        return IntStream.iterate(0, node -> node < nodes.length, node -> node + 1 + nodes.length / SAMPLE)
                .mapToObj(node -> nodes[node]).collect(Collectors.toList());
    }
}
