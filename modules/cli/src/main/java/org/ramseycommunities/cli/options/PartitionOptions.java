package org.ramseycommunities.cli.options;

import java.nio.file.Path;
import org.ramseycommunities.cli.files.NamedGroups;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.files.PartitionTable;
import org.ramseycommunities.engine.InputException;
import picocli.CommandLine.Option;

/** A mixin for groups that the user gives: a partition table, or a node column of the network's own file. */
public final class PartitionOptions {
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
        check();
        return (table == null ? PartitionTable.ofColumn(network, column) : PartitionTable.read(table, column))
                .groupsOf(network.ids(), "the network");
    }
}
