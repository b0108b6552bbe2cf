package org.ramseycommunities.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ramseycommunities.cli.files.NamedGroups;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.files.PartitionTable;
import org.ramseycommunities.cli.options.PlotOption;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.assess.Agreement;
import org.ramseycommunities.engine.assess.Labelling;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.report.ComparisonReport;
import org.ramseycommunities.workspace.report.ContingencyChart;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Measure how far two partitions of the same nodes agree.")
final class CompareCommand extends Subcommand {
    private static final int MOST_MATCHES = 20;

    @Parameters(arity = "1..2", paramLabel = "FILE", description = "Two partition tables (Id,Community) or networks"
            + " with node columns (GEXF, GraphML, GML), or one file that holds both partitions.")
    private List<Path> files;

    @Option(names = "--column", paramLabel = "NAME", description = "The column with the groups. Give it twice, for the"
            + " first partition and the second. Given once, it is for the network, or else for the second.")
    private List<String> columns = List.of();

    @Mixin
    private PlotOption plot;

    private final Map<Path, Network> networks = new HashMap<>();

    @Override
    Result compute(Run run) {
        Path firstFile = files.get(0);
        Path secondFile = files.get(files.size() - 1);
        List<String> names = columnNames(firstFile, secondFile);
        plot.check(firstFile, secondFile);
        PartitionTable firstTable = read(firstFile, names.get(0));
        PartitionTable secondTable = read(secondFile, names.get(1));
        List<String> ids = firstTable.ids();
        Labelling first = labelling(firstFile, names.get(0), firstTable.groupsOf(ids, firstFile.toString()));
        Labelling second = labelling(secondFile, names.get(1), secondTable.groupsOf(ids, firstFile.toString()));
        step("Comparing");
        long start = System.nanoTime();
        ComparisonReport report = new ComparisonReport(first, second, run);
        double seconds = (System.nanoTime() - start) / 1e9;
        ContingencyChart chart = report.chart();
        plot.write(report.agreement().verdict() + " " + chart.omission(), chart::draw, chart.size());
        return describe(report, first, second).put("seconds", seconds);
    }

    /** One for each partition. Null leaves the choice to the table. */
    private List<String> columnNames(Path firstFile, Path secondFile) {
        if (columns.size() > 2) {
            throw new InputException("Give --column at most twice: once for each partition.");
        }
        if (files.size() == 1 && columns.size() < (isNetwork(firstFile) ? 2 : 1)) {
            throw new InputException("Give two files, or name two columns of " + firstFile
                    + " with --column A --column B.");
        }
        String only = columns.isEmpty() ? null : columns.get(0);
        List<String> names = columns.size() == 2 ? columns
                : isNetwork(firstFile) ? Arrays.asList(only, null) : Arrays.asList(null, only);
        for (int side = 0; side < 2; side++) {
            Path file = side == 0 ? firstFile : secondFile;
            if (isNetwork(file) && names.get(side) == null) {
                throw new InputException(file + " is a network, so name its column of groups with --column.");
            }
        }
        return names;
    }

    private PartitionTable read(Path file, String column) {
        step("Reading " + file.getFileName());
        return isNetwork(file) ? PartitionTable.ofColumn(
                networks.computeIfAbsent(file, path -> Network.read(path, false, this::note)), column)
                : PartitionTable.read(file, column);
    }

    private Labelling labelling(Path file, String column, NamedGroups groups) {
        boolean namesDiffer = !files.get(0).getFileName().equals(files.get(files.size() - 1).getFileName());
        String source = (namesDiffer || files.size() == 1 ? file.getFileName() : file).toString();
        return new Labelling(column == null ? source : files.size() == 1 ? column : column + " in " + source,
                groups.partition(), groups.names());
    }

    /** Whether the format holds node columns. Any other file is read as a partition table. */
    private static boolean isNetwork(Path file) {
        return Format.canRead(file) && !Format.toRead(file).isTable();
    }

    private static Result describe(ComparisonReport report, Labelling first, Labelling second) {
        Agreement agreement = report.agreement();
        List<List<Object>> shared = agreement.contingency().cells().stream()
                .map(cell -> List.<Object>of(first.name(cell.row()), second.name(cell.column()), cell.count()))
                .collect(Collectors.toList());
        int unlisted = first.partition().groupCount() - MOST_MATCHES;
        Result result = new Result().put("ami", agreement.ami()).put("ari", agreement.ari())
                .put("nodes", first.partition().nodeCount())
                .put("groups", List.of(first.partition().groupCount(), second.partition().groupCount()))
                .put("verdict", agreement.verdict()).put("shared", shared)
                .line("%s", agreement.verdict()).line("%s", report.subject()).table(report.matches(MOST_MATCHES));
        return unlisted > 0 ? result.line("  and %s", Numbers.count(unlisted, "smaller group")) : result;
    }
}
