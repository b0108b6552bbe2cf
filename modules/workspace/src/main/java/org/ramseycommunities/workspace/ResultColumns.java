package org.ramseycommunities.workspace;

import java.awt.Color;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.Node;
import org.gephi.graph.api.Origin;
import org.gephi.graph.api.Table;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.graph.Partition;

/**
 * Node columns that are collected, then written in one step. Nodes outside the snapshot are emptied, so that none keeps
 * a value from an earlier run. A column is replaced only if its id, title and type show it to be an earlier result;
 * beside any other of the same name, the result gets a numbered name.
 */
public final class ResultColumns {
    private static final String ID_PREFIX = "ramsey_";

    private final Snapshot snapshot;
    private final List<Pending> pending = new ArrayList<>();

    private static final class Pending {
        private final String id;
        private final String title;
        private final Class<?> type;
        private final IntFunction<Object> values;

        Pending(String key, String title, Class<?> type, IntFunction<Object> values) {
            id = idOf(key);
            this.title = title;
            this.type = type;
            this.values = values;
        }
    }

    public ResultColumns(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /**
     * Writes a detection's groups, such as {@code ramsey_sbm}, then any coarser levels and other node values. Each
     * level gets its {@link BranchColours} as a legend, for {@link Colouring} and Gephi's Appearance panel.
     */
    public static List<Column> write(Snapshot snapshot, Detection detection) {
        String key = detection.detector().id();
        String name = detection.detector().name();
        ResultColumns columns = new ResultColumns(snapshot).groups(key, name + " community", detection.partition());
        int levelCount = detection.hierarchy().levelCount();
        for (int level = 1; level < levelCount; level++) {
            columns.groups(key + "_level_" + level, name + " level " + level, detection.hierarchy().level(level));
        }
        detection.nodeValues().forEach((value, values) ->
                columns.values(key + "_" + value, name + " " + value.toLowerCase(Locale.ROOT), values));
        List<Column> written = columns.write();
        columns.emptyOtherLevels(key, name, written);
        Color[][] colours = BranchColours.of(detection.hierarchy());
        for (int level = 0; level < levelCount; level++) {
            Colouring.setLegend(snapshot.workspace(), written.get(level), colours[level]);
        }
        return written;
    }

    /** Adds an integer column. Its id is {@code ramsey_} and the key. */
    public ResultColumns groups(String key, String title, Partition partition) {
        pending.add(new Pending(key, title, Integer.class, partition::groupOf));
        return this;
    }

    /** Adds a column of real numbers, one for each node of the snapshot. */
    public ResultColumns values(String key, String title, double[] values) {
        pending.add(new Pending(key, title, Double.class, node -> values[node]));
        return this;
    }

    /** Writes the columns, and returns them in the order they were added. */
    public List<Column> write() {
        Graph graph = snapshot.graphModel().getGraph();
        List<Column> columns = new ArrayList<>();
        pending.forEach(next -> columns.add(claim(graph.getModel().getNodeTable(), next)));
        // The read lock keeps nodes from coming and going. The write lock could deadlock: setting a value takes the
        // table's lock, and Gephi's panels wait for the graph while they hold that.
        graph.readLock();
        try {
            for (int i = 0; i < columns.size(); i++) {
                fill(graph, columns.get(i), pending.get(i).values);
            }
        } finally {
            graph.readUnlock();
        }
        return columns;
    }

    private void fill(Graph graph, Column column, IntFunction<Object> values) {
        BitSet filled = new BitSet();
        for (int number = 0; number < snapshot.nodeCount(); number++) {
            Node node = snapshot.node(number);
            if (node.getStoreId() >= 0) {
                node.setAttribute(column, values.apply(number));
                filled.set(node.getStoreId());
            }
        }
        for (Node node : graph.getNodes().toArray()) {
            if (!filled.get(node.getStoreId())) {
                node.setAttribute(column, null);
            }
        }
    }

    /** Levels left by an earlier, deeper hierarchy would pass for part of this one. */
    private void emptyOtherLevels(String key, String name, List<Column> written) {
        for (Column column : snapshot.graphModel().getNodeTable().toArray()) {
            if (column.getId().startsWith(idOf(key + "_level_")) && column.getTitle().startsWith(name + " level ")
                    && column.getTypeClass() == Integer.class && !written.contains(column)) {
                for (Node node : snapshot.graphModel().getGraph().getNodes().toArray()) {
                    node.setAttribute(column, null);
                }
            }
        }
    }

    private static String idOf(String key) {
        return ID_PREFIX + key.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_");
    }

    private static Column claim(Table table, Pending wanted) {
        for (int number = 1; true; number++) {
            String id = number == 1 ? wanted.id : wanted.id + "_" + number;
            String title = number == 1 ? wanted.title : wanted.title + " " + number;
            Column existing = table.getColumn(id);
            if (existing == null && table.toList().stream().noneMatch(other -> title.equals(other.getTitle()))) {
                // An index of real numbers would hold an entry for nearly every node.
                return table.addColumn(id, title, wanted.type, Origin.DATA, null, wanted.type == Integer.class);
            }
            if (existing != null && existing.getTitle().equals(title) && existing.getTypeClass() == wanted.type) {
                return existing;
            }
        }
    }
}
