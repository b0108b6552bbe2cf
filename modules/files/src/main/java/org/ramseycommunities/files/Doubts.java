package org.ramseycommunities.files;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.InputException;

/** Refuses an edge table whose rows were each readable, but which as a whole may mean something else. */
final class Doubts {
    private static final Pattern ROUNDED_BY_SPREADSHEET = Pattern.compile("\\d([.,]\\d{1,5})?E\\+[1-9]\\d");
    private static final int FEWEST_COUNTED_ROWS = 4;

    private final Path path;
    private final NodeIds ids;
    /** The source of each edge, then its target. */
    private final int[] ends;
    private final int edgeCount;

    Doubts(Path path, NodeIds ids, int[] ends) {
        this.path = path;
        this.ids = ids;
        this.ends = ends;
        edgeCount = ends.length / 2;
    }

    /** Names such as node1 and node2 head columns, but are ids just as well. */
    void checkHeader(TextTable.Row header, EdgeColumns columns) {
        String source = header.cell(columns.source);
        String target = header.cell(columns.target);
        if (!(source.equalsIgnoreCase("source") && target.equalsIgnoreCase("target"))
                && (ids.contains(source) || ids.contains(target))) {
            throw header.fault(header + " may be a header or an edge, since its words come again as nodes. "
                    + EdgeColumns.ADD_HEADER);
        }
    }

    /** A first row whose ends never come again, though other nodes do, may be a header or the network's size. */
    void checkFirstRow(TextTable.Row first) {
        int nodeCount = ids.list().size();
        boolean targetAlone = nodeCount < ends.length && IntStream.of(ends).skip(2).allMatch(node -> node != ends[1]);
        boolean bothAlone = targetAlone && IntStream.of(ends).skip(1).allMatch(node -> node != 0);
        // pandas heads unnamed columns 0, 1 and 2.
        boolean numberedColumns = bothAlone && first.cell(0).equals("0") && first.cell(1).equals("1")
                && !ids.list().stream().allMatch(TextTable::isNumber);
        if (numberedColumns || bothAlone && first.size() == 2 && !TextTable.isNumber(first.cell(0))) {
            throw first.fault(first + " may be a header, a title or an edge. " + EdgeColumns.ADD_HEADER);
        }
        String rest = String.valueOf(edgeCount - 1);
        boolean matrixMarket = edgeCount > 2 && ends[0] == ends[1] && first.cell(2).equals(rest);
        if (matrixMarket || targetAlone && first.cell(1).equals(rest)
                && first.cell(0).equals(String.valueOf(nodeCount - (bothAlone ? 2 : 1)))) {
            throw first.fault(first + " may be an edge, or the numbers of nodes and edges. Remove it if it is no edge. "
                    + "Otherwise: " + EdgeColumns.ADD_HEADER);
        }
    }

    /** R and pandas number the rows unless told not to, and an adjacency list counts up in the same way. */
    void checkRowNumbers(TextTable.Row first) {
        int start = List.of("0", "1").indexOf(first.cell(0));
        if (start >= 0 && edgeCount >= FEWEST_COUNTED_ROWS && first.size() == 3 && first.cell(2).matches("\\d+")
                && IntStream.range(0, edgeCount)
                        .allMatch(edge -> ids.list().get(ends[2 * edge]).equals(String.valueOf(start + edge)))) {
            throw first.fault("the first column counts up from here, so it may hold row numbers and not sources. "
                    + EdgeColumns.ADD_HEADER);
        }
    }

    /** Looks for what spreadsheets, R and pandas make of ids that they take for numbers. */
    void checkIds(Consumer<String> notes) {
        BitSet respelled = new BitSet();
        for (int node = 0; node < ids.list().size(); node++) {
            String id = ids.list().get(node);
            if (TextTable.isMissing(id)) {
                checkMissing(id, notes);
            } else if (id.indexOf('+') > 0 && ROUNDED_BY_SPREADSHEET.matcher(id).matches()) {
                throw new InputException(path + " has the id " + id + ", which a spreadsheet has rounded, so different "
                        + "nodes may share it. Save the table again with its ids formatted as text.");
            } else if ((id.indexOf('.') > 0 || id.indexOf('+') > 0) && TextTable.isNumber(id)) {
                respelled.set(node, ids.contains(asWhole(id)));
            }
        }
        if (!respelled.isEmpty() && IntStream.range(0, ends.length).filter(end -> respelled.get(ends[end]))
                .map(end -> end % 2).distinct().count() == 1) {
            String id = ids.list().get(respelled.nextSetBit(0));
            throw new InputException(path + " has the id " + id + " in one column only, and also " + asWhole(id)
                    + ". They may be one node or two. Save both columns as whole numbers, or rename one of them.");
        }
    }

    private void checkMissing(String id, Consumer<String> notes) {
        if (ids.list().stream().allMatch(other -> TextTable.isNumber(other) || TextTable.isMissing(other))) {
            throw new InputException(path + " has the id " + id + " among numbers, which looks like a missing value. "
                    + "Remove the rows that hold it.");
        }
        notes.accept("\"" + id + "\" in " + path + " was taken as a node, not as a missing value.");
    }

    /** Empty for a fraction. */
    private static String asWhole(String number) {
        double value = Double.parseDouble(number.replace(',', '.'));
        return value == Math.rint(value) ? String.valueOf((long) value) : "";
    }
}
