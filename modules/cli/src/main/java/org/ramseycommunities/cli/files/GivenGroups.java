package org.ramseycommunities.cli.files;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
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
        Column column = network.nodeColumn(name);
        return new GivenGroups(column.getTitle(), PartitionColumns.values(network.nodes(), column));
    }

    /** A partition table, which need not give every node a group. {@code column} may be null. */
    public static GivenGroups ofTable(Network network, Path path, String column) {
        PartitionTable table = PartitionTable.read(path, column).withoutBlanks();
        int[] nodes = IntStream.range(0, network.ids().size())
                .filter(node -> table.givesGroupOf(network.ids().get(node))).toArray();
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
