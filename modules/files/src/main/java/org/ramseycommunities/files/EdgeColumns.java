package org.ramseycommunities.files;

import java.util.List;
import java.util.Set;

/** Which column of an edge table means what, from its header or else from its first rows. -1 is no column. */
final class EdgeColumns {
    static final String ADD_HEADER = "Add a header that names the columns Source, Target and, if there is one, Weight.";

    private static final Set<String> SOURCE = Set.of("source", "from", "src", "node1", "id1", "nodea", "vertex1",
            "sourceid", "sourcenode", "fromid", "fromnode", "fromnodeid", "sender", "origin");
    private static final Set<String> TARGET = Set.of("target", "to", "dst", "dest", "destination", "node2", "id2",
            "nodeb", "vertex2", "targetid", "targetnode", "toid", "tonode", "tonodeid", "receiver");
    private static final Set<String> WEIGHT = Set.of("weight", "weights", "edgeweight");
    private static final Set<String> OTHER_WEIGHTS = Set.of("value", "w");
    private static final Set<String> TYPE = Set.of("type", "direction");

    final int source;
    final int target;
    final int weight;
    final int type;

    private EdgeColumns(int source, int target, int weight, int type) {
        this.source = source;
        this.target = target;
        this.weight = weight;
        this.type = type;
    }

    static boolean isHeader(List<String> cells) {
        return TextTable.columnOf(cells, SOURCE) >= 0 && TextTable.columnOf(cells, TARGET) >= 0;
    }

    static boolean isDirection(String cell) {
        return cell.equalsIgnoreCase("directed") || cell.equalsIgnoreCase("undirected");
    }

    static EdgeColumns of(TextTable table) {
        List<TextTable.Row> rows = table.firstRows();
        return table.header() == null ? ofRows(rows) : ofHeader(table.header(), rows);
    }

    private static EdgeColumns ofHeader(TextTable.Row header, List<TextTable.Row> rows) {
        List<String> names = header.cells();
        int weight = preferring(WEIGHT, OTHER_WEIGHTS, names);
        int named = TextTable.columnOf(names, TYPE);
        // Elsewhere than in Gephi, a Type column often holds kinds of relation.
        boolean directions = rows.stream().anyMatch(row -> isDirection(row.cell(named)))
                || rows.stream().allMatch(row -> row.cell(named).isEmpty());
        int type = directions ? named : -1;
        if (isHeader(names)) {
            return new EdgeColumns(preferring(Set.of("source"), SOURCE, names),
                    preferring(Set.of("target"), TARGET, names), weight, type);
        }
        if (names.get(0).equalsIgnoreCase("id")) {
            throw header.fault("the header " + header + " is that of a node table, not of edges. " + ADD_HEADER);
        }
        if (names.size() != 2 + (weight >= 2 ? 1 : 0) + (type >= 2 ? 1 : 0) || names.get(0).isEmpty()) {
            throw header.fault("the header " + header + " does not say which columns hold the edges. "
                    + "Name them Source, Target and, if there is one, Weight.");
        }
        return new EdgeColumns(0, 1, weight >= 2 ? weight : -1, type >= 2 ? type : -1);
    }

    private static int preferring(Set<String> best, Set<String> others, List<String> names) {
        int column = TextTable.columnOf(names, best);
        return column >= 0 ? column : TextTable.columnOf(names, others);
    }

    private static EdgeColumns ofRows(List<TextTable.Row> rows) {
        if (rows.isEmpty() || rows.get(0).size() <= 2) {
            return new EdgeColumns(0, 1, -1, -1);
        }
        TextTable.Row first = rows.get(0);
        if (first.cell(2).startsWith("{")) {
            return new EdgeColumns(0, 1, 2, -1);
        }
        int type = isDirection(first.cell(2)) ? 2 : isDirection(first.cell(3)) ? 3 : -1;
        if (first.size() > (type < 0 ? 3 : 4)) {
            throw first.fault(first + " has " + first.size() + " cells, but an edge is a source, a target and perhaps "
                    + "a weight. Matrices and adjacency lists are not read. " + ADD_HEADER);
        }
        if (rows.size() == 3 && rows.stream().allMatch(row -> row.size() == 3
                && row.cell(rows.indexOf(row)).matches("0(\\.0*)?"))) {
            throw first.fault("these three rows may be a matrix, which is not read. If they are edges: " + ADD_HEADER);
        }
        return new EdgeColumns(0, 1, type != 2 ? 2 : first.size() > 3 ? 3 : -1, type);
    }
}
