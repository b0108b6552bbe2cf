package org.ramseycommunities.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.generate.Footprint;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.workspace.NodeOrder;
import org.ramseycommunities.workspace.Numbers;

/**
 * Reads a table with one edge a row. Gephi's importer would guess: it takes a table without its own header for an
 * adjacency list or a matrix. Here, what could mean two things is refused.
 */
final class EdgeTable {
    private final Path path;
    private final Consumer<String> notes;
    private final TextTable table;
    private final EdgeColumns columns;
    private final WeightColumn weightColumn = new WeightColumn();
    private final NodeIds ids = new NodeIds();
    private final IntStream.Builder ends = IntStream.builder();
    private final DoubleStream.Builder weights = DoubleStream.builder();
    private final BitSet arcs = new BitSet();
    private final Map<Integer, List<String>> otherCells = new LinkedHashMap<>();
    private int count;
    private int emptyWeights;

    EdgeTable(Path path, BufferedReader text, Consumer<String> notes) throws IOException {
        this.path = path;
        this.notes = notes;
        table = new TextTable(path, text, EdgeColumns::isHeader, notes);
        columns = EdgeColumns.of(table);
        List<Integer> used = List.of(columns.source, columns.target, columns.weight, columns.type);
        for (int column = 0; table.header() != null && column < table.header().size(); column++) {
            if (!used.contains(column) && !table.header().cell(column).isEmpty()) {
                otherCells.put(column, new ArrayList<>());
            }
        }
    }

    NamedEdges read(boolean directed) throws IOException {
        TextTable.Row first = table.next();
        if (first == null) {
            throw new InputException(path + " has no edges.");
        }
        for (TextTable.Row row = first; row != null; row = table.next()) {
            checkShape(row, first);
            add(row, directed);
            if (count % Room.EDGES_BETWEEN_CHECKS == 0) {
                Room.check(path, Footprint.ENGINE, ids.list().size(), count);
            }
        }
        weightColumn.check(table.separator());
        int[] nodes = ends.build().toArray();
        Doubts doubts = new Doubts(path, ids, nodes);
        if (table.header() == null) {
            doubts.checkFirstRow(first);
            doubts.checkRowNumbers(first);
        } else {
            doubts.checkHeader(table.header(), columns);
        }
        doubts.checkIds(notes);
        noteWeights(first);
        return ordered(nodes, weights.build().toArray());
    }

    private void checkShape(TextTable.Row row, TextTable.Row first) {
        if (row.cell(columns.source).isEmpty() || row.cell(columns.target).isEmpty()) {
            throw row.fault(row + " is no edge, which needs a source and a target.");
        }
        if (table.header() == null && row.size() != first.size() && !hasDictionary(row)) {
            throw row.fault(row + " has " + row.size() + " cells, but line " + first.line() + " has " + first.size()
                    + ". Adjacency lists are not read, and an id that holds the separator needs quotes. "
                    + EdgeColumns.ADD_HEADER);
        }
    }

    private void add(TextTable.Row row, boolean directed) {
        ends.add(ids.numberOf(row.cell(columns.source)));
        ends.add(ids.numberOf(row.cell(columns.target)));
        String weight = hasDictionary(row) ? WeightColumn.inDictionary(String.join(" ", row.cells()))
                : row.cell(columns.weight);
        emptyWeights += columns.weight >= 0 && weight.isEmpty() ? 1 : 0;
        weights.add(weight.isEmpty() ? 1 : weightColumn.parse(row, weight));
        String type = row.cell(columns.type);
        if (!type.isEmpty() && !EdgeColumns.isDirection(type)) {
            throw row.fault("the type \"" + type + "\" is neither Directed nor Undirected.");
        }
        arcs.set(count++, type.isEmpty() ? directed : type.equalsIgnoreCase("directed"));
        otherCells.forEach((column, cells) -> cells.add(row.cell(column)));
    }

    private boolean hasDictionary(TextTable.Row row) {
        return table.header() == null && row.cell(columns.weight).startsWith("{");
    }

    private void noteWeights(TextTable.Row first) {
        if (emptyWeights > 0) {
            notes.accept("The weight of " + Numbers.count(emptyWeights, "edge") + " is empty, and was taken as 1.");
        }
        for (int column : otherCells.keySet()) {
            String name = table.header().cell(column);
            if (columns.weight < 0 && TextTable.isNumber(first.cell(column)) && !name.equalsIgnoreCase("id")) {
                notes.accept("The column \"" + name + "\" was not used. If it holds weights, name it Weight.");
            }
        }
    }

    /** Numbers the nodes as a snapshot does, so that a table gives the same result here as in Gephi. */
    private NamedEdges ordered(int[] nodes, double[] weightOfEdge) {
        String[] sorted = ids.list().toArray(new String[0]);
        int[] ranks = NodeOrder.sortIds(sorted);
        EdgeList.Builder edges = new EdgeList.Builder(ranks.length, count).nodeNames(node -> sorted[node]);
        for (int i = 0; i < count; i++) {
            if (arcs.get(i)) {
                edges.arc(ranks[nodes[2 * i]], ranks[nodes[2 * i + 1]], weightOfEdge[i]);
            } else {
                edges.link(ranks[nodes[2 * i]], ranks[nodes[2 * i + 1]], weightOfEdge[i]);
            }
        }
        Map<String, List<String>> named = new LinkedHashMap<>();
        otherCells.forEach((column, cells) -> named.put(table.header().cell(column), cells));
        return new NamedEdges(edges.build(), Arrays.asList(sorted), named);
    }
}
