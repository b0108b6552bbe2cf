package org.ramseycommunities.cli.files;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.files.TextTable;
import org.ramseycommunities.workspace.PartitionColumns;

/** Each node's group as the user gave it, where a node may have none. */
public final class GivenGroups {
    private final String title;
    private final List<?> values;

    private GivenGroups(String title, List<?> values) {
        this.title = title;
        this.values = values;
    }

    /** A node column of the network's own file, by its id or title. */
    public static GivenGroups ofColumn(Network network, String name) {
        List<Column> columns = network.nodes().graphModel().getNodeTable().toList();
        for (Column column : columns) {
            if (name.equalsIgnoreCase(column.getId()) || name.equalsIgnoreCase(column.getTitle())) {
                return new GivenGroups(column.getTitle(), PartitionColumns.values(network.nodes(), column));
            }
        }
        throw new InputException(columns.stream().map(Column::getTitle)
                .collect(Collectors.joining(", ", "The network has no node column \"" + name + "\". It has ", ".")));
    }

    /** A partition table, which need not list every node. {@code column} may be null. */
    public static GivenGroups ofTable(Network network, Path path, String column) {
        PartitionTable table = PartitionTable.read(path, column);
        Set<String> listed = new HashSet<>(table.ids());
        int[] nodes = IntStream.range(0, network.ids().size())
                .filter(node -> listed.contains(TextTable.canonical(network.ids().get(node)))).toArray();
        NamedGroups groups = table.groupsOf(Arrays.stream(nodes).mapToObj(network.ids()::get)
                .collect(Collectors.toList()), "the network");
        String[] values = new String[network.ids().size()];
        for (int i = 0; i < nodes.length; i++) {
            values[nodes[i]] = groups.names().get(groups.partition().groupOf(i));
        }
        return new GivenGroups(column == null ? path.getFileName().toString() : column, Arrays.asList(values));
    }

    public String title() {
        return title;
    }

    /** By the engine's node number; null for none. */
    public List<?> values() {
        return values;
    }
}
