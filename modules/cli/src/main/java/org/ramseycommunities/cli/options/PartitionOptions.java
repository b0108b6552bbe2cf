package org.ramseycommunities.cli.options;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ramseycommunities.cli.files.NamedGroups;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.files.PartitionTable;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.Hierarchy;
import picocli.CommandLine.Option;

/** A mixin for groups that the user gives: a partition table, or a node column of the network's own file. */
public final class PartitionOptions {
    private static final String OWNER = "the network";

    @Option(names = "--partition", paramLabel = "CSV", description = "A table of node ids and groups: Id,Community.")
    private Path table;

    @Option(names = "--column", paramLabel = "NAME",
            description = "The column with the groups: in the --partition table, or else in the network's file.")
    private String column;

    /** The table's path, or null. */
    public Path path() {
        return table;
    }

    /** Refuses a command line that names no groups. Call it before reading the network. */
    public void check() {
        if (table == null && column == null) {
            throw new InputException("Name the groups with --partition CSV or --column NAME.");
        }
    }

    public NamedGroups groupsOf(Network network) {
        return read(network, column).groupsOf(network.ids(), OWNER);
    }

    /** The groups, and above them those of a table's columns Level 1, Level 2 and so on. */
    public Hierarchy levelsOf(Network network) {
        PartitionTable finest = read(network, column);
        return Hierarchy.of(Stream.concat(Stream.of(finest), finest.levelColumns().stream()
                .map(level -> read(network, level)))
                .map(level -> level.groupsOf(network.ids(), OWNER).partition()).collect(Collectors.toList()));
    }

    private PartitionTable read(Network network, String name) {
        check();
        return table == null ? PartitionTable.ofColumn(network, name) : PartitionTable.read(table, name);
    }
}
