package org.ramseycommunities.cli.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.GraphModel;
import org.gephi.graph.api.Node;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.files.TextFile;
import org.ramseycommunities.files.TextTable;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.export.OutputFile;

/** Groups by node id, as in a Gephi node table: {@code Id,Community}. */
public final class PartitionTable {
    private static final Set<String> ID = Set.of("id", "nodeid");
    private static final Set<String> OTHER_IDS = Set.of("node", "vertex", "name", "label");
    private static final Set<String> COMMUNITY = Set.of("community");
    private static final Set<String> OTHER_GROUPS =
            Set.of("group", "cluster", "module", "block", "class", "partition", "modularityclass");
    private static final Set<String> NEVER_GROUPS = Set.of("label", "timeset", "interval", "");
    private static final int MOST_IDS_QUOTED = 5;

    private final String source;
    /** An empty group is a missing one. */
    private final Map<String, String> groupById = new LinkedHashMap<>();
    private List<String> columns = List.of();

    private PartitionTable(String source) {
        this.source = source;
    }

    /** Reads a table. Without a {@code column}, which may be null, the groups are in Community or the only other. */
    public static PartitionTable read(Path path, String column) {
        PartitionTable table = new PartitionTable(path.toString());
        // A row that is skipped wrongly shows as a missing node, so skipping needs no note.
        return TextFile.read(path, text -> table.fill(new TextTable(path, text, PartitionTable::isHeader, note -> { }),
                column));
    }

    /** Takes the groups from a node column of the network's own file. */
    public static PartitionTable ofColumn(Network network, String name) {
        GraphModel model = network.nodes().graphModel();
        Column column = network.nodeColumn(name);
        PartitionTable table = new PartitionTable("The column \"" + name + "\"");
        for (Node node : model.getGraph().getNodes().toArray()) {
            Object value = node.getAttribute(column);
            table.groupById.put(TextTable.canonical(node.getId().toString()), value == null ? "" : value.toString());
        }
        return table;
    }

    /** Writes each node's group, then those of any coarser levels. With tabs if the name ends in .tsv. */
    public static void write(OutputFile file, List<String> ids, Hierarchy groups) {
        file.writeText(text -> {
            TableWriter table = new TableWriter(text, Format.extension(file.path()).equals("tsv") ? '\t' : ',');
            List<Object> row = new ArrayList<>(List.of("Id", "Community"));
            IntStream.range(1, groups.levelCount()).forEach(level -> row.add(levelColumn(level)));
            table.row(row);
            for (int node = 0; node < ids.size(); node++) {
                row.set(0, ids.get(node));
                for (int level = 0; level < groups.levelCount(); level++) {
                    row.set(level + 1, groups.level(level).groupOf(node));
                }
                table.row(row);
            }
        });
    }

    /** The table's columns of coarser groups, finest first: Level 1, Level 2 and so on. */
    public List<String> levelColumns() {
        return IntStream.iterate(1, level -> level + 1).mapToObj(PartitionTable::levelColumn)
                .takeWhile(name -> columns.stream().anyMatch(name::equalsIgnoreCase)).collect(Collectors.toList());
    }

    /** In the order of the rows. */
    public List<String> ids() {
        return new ArrayList<>(groupById.keySet());
    }

    public boolean givesGroupOf(String id) {
        return !groupById.getOrDefault(TextTable.canonical(id), "").isEmpty();
    }

    /** Forgets the rows that have no group, for a caller that can leave nodes out. */
    public PartitionTable withoutBlanks() {
        groupById.values().removeIf(String::isEmpty);
        return this;
    }

    /** The groups of exactly these nodes, which messages say belong to {@code owner}. */
    public NamedGroups groupsOf(List<String> ids, String owner) {
        List<String> keys = ids.stream().map(TextTable::canonical).collect(Collectors.toList());
        String[] names = keys.stream().map(id -> groupById.getOrDefault(id, "")).toArray(String[]::new);
        List<String> missing = IntStream.range(0, names.length).filter(node -> names[node].isEmpty())
                .mapToObj(ids::get).collect(Collectors.toList());
        if (missing.isEmpty() && groupById.size() <= ids.size()) {
            return new NamedGroups(names);
        }
        List<String> unknown = ids();
        unknown.removeAll(new HashSet<>(keys));
        List<String> faults = new ArrayList<>();
        if (!unknown.isEmpty()) {
            faults.add("names " + Numbers.count(unknown.size(), "node") + " unknown to " + owner + quote(unknown));
        }
        if (!missing.isEmpty()) {
            faults.add("gives no group for " + Numbers.count(missing.size(), "node") + " of " + owner
                    + quote(missing));
        }
        throw new InputException(source + " " + String.join(" and ", faults) + ".");
    }

    private PartitionTable fill(TextTable rows, String column) throws IOException {
        TextTable.Row header = rows.header();
        if (header == null && column != null) {
            throw new InputException(source + " has no header, so it has no column \"" + column + "\".");
        }
        columns = header == null ? List.of() : header.cells();
        int idColumn = header == null ? 0 : idColumnOrFirst(header);
        int groupColumn = header == null ? 1 : groupColumn(header, idColumn, column);
        for (TextTable.Row row = rows.next(); row != null; row = rows.next()) {
            if (header == null && row.size() > 2) {
                throw row.fault(row + " is more than a node and its group. Add a header that names Id and Community.");
            }
            String id = TextTable.canonical(row.cell(idColumn));
            String group = TextTable.canonical(row.cell(groupColumn));
            if (id.isEmpty()) {
                throw row.fault(row + " names no node.");
            }
            String earlier = groupById.put(id, group);
            if (earlier != null && !earlier.equals(group)) {
                throw row.fault("the node \"" + id + "\" is in both \"" + earlier + "\" and \"" + group + "\".");
            }
        }
        if (groupById.values().stream().anyMatch(TextTable::isMissing)) {
            emptyMissingGroups();
        }
        return this;
    }

    /** Among numbered groups, R's NA is no name of a group. */
    private void emptyMissingGroups() {
        if (groupById.values().stream()
                .allMatch(group -> group.isEmpty() || TextTable.isNumber(group) || TextTable.isMissing(group))) {
            groupById.replaceAll((id, group) -> TextTable.isMissing(group) ? "" : group);
        }
    }

    /** R and pandas leave the first column unnamed, whether it holds ids or only row numbers. */
    private static int idColumnOrFirst(TextTable.Row header) {
        int named = idColumn(header.cells());
        if (named < 0 && header.cell(0).isEmpty() && header.size() > 2) {
            throw header.fault("the header " + header + " does not say which column holds the nodes. Name it Id.");
        }
        return Math.max(0, named);
    }

    private static String levelColumn(int level) {
        return "Level " + level;
    }

    private static boolean isHeader(List<String> cells) {
        return cells.size() > 1 && (TextTable.columnOf(cells, ID) >= 0 || TextTable.columnOf(cells, COMMUNITY) >= 0
                || idColumn(cells) >= 0 && TextTable.columnOf(cells, OTHER_GROUPS) >= 0)
                && cells.stream().noneMatch(TextTable::isNumber);
    }

    private static int idColumn(List<String> header) {
        int id = TextTable.columnOf(header, ID);
        return id >= 0 ? id : TextTable.columnOf(header, OTHER_IDS);
    }

    private static int groupColumn(TextTable.Row header, int idColumn, String name) {
        int[] others = IntStream.range(0, header.size()).filter(column -> column != idColumn).toArray();
        int[] fitting = IntStream.of(others).filter(column -> header.cell(column)
                .equalsIgnoreCase(name == null ? "community" : name)).toArray();
        if (fitting.length == 0 && name == null) {
            fitting = IntStream.of(others).filter(column -> others.length == 1
                    || TextTable.columnOf(List.of(header.cell(column)), NEVER_GROUPS) < 0).toArray();
        }
        if (fitting.length != 1) {
            throw header.fault("the header " + header + " has no single column \"" + (name == null ? "Community" : name)
                    + "\". Choose the column of the groups with --column.");
        }
        return fitting[0];
    }

    private static String quote(List<String> ids) {
        return ids.stream().limit(MOST_IDS_QUOTED).map(id -> "\"" + id + "\"")
                .collect(Collectors.joining(", ", " (", ids.size() > MOST_IDS_QUOTED ? ", ...)" : ")"));
    }
}
