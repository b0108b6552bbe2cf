package org.ramseycommunities.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gephi.graph.api.Column;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.assess.Labelling;
import org.ramseycommunities.engine.assess.Significance;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.report.ComparisonReport;
import org.ramseycommunities.workspace.report.ScoresReport;
import org.ramseycommunities.workspace.report.SignificanceReport;
import org.ramseycommunities.workspace.report.Words;

/** Checks of a workspace's visible graph and its columns. Each changes nothing, and returns its report. */
public final class Checks {
    private static final int MOST_NAMED = 5;

    private Checks() {
    }

    /** Runs a detector on the graph and on its rewirings. */
    public static String test(Workspace workspace, Detector detector, Settings settings, Run run) {
        Snapshot snapshot = snapshot(workspace);
        return SignificanceReport.html(Significance.test(detector, settings, snapshot.edges(), run), snapshot.notes());
    }

    /** Compares two columns on the nodes that have a value in both. */
    public static String compare(Workspace workspace, Column first, Column second, Run run) {
        Snapshot snapshot = snapshot(workspace);
        List<Object> firstValues = PartitionColumns.values(snapshot, first);
        List<Object> secondValues = PartitionColumns.values(snapshot, second);
        int[] kept = IntStream.range(0, snapshot.nodeCount())
                .filter(node -> firstValues.get(node) != null && secondValues.get(node) != null).toArray();
        if (kept.length == 0) {
            throw new InputException("No visible node has a value in both " + quoted(first) + " and " + quoted(second)
                    + ".");
        }
        List<String> notes = new ArrayList<>(snapshot.notes());
        gaps(snapshot, first, firstValues).ifPresent(gaps -> notes.add(gaps + " They were left out."));
        gaps(snapshot, second, secondValues).ifPresent(gaps -> notes.add(gaps + " They were left out."));
        return new ComparisonReport(labelling(first, firstValues, kept), labelling(second, secondValues, kept), run)
                .html(notes);
    }

    /** Scores columns under a detector's objective. No node is left out, since scores of two graphs do not compare. */
    public static String score(Workspace workspace, List<Column> columns, Detector detector, Settings settings,
            Run run) {
        Snapshot snapshot = snapshot(workspace);
        List<String> remarks = new ArrayList<>();
        List<ScoresReport.Entry> entries = new ArrayList<>();
        for (Column column : columns) {
            List<Object> values = PartitionColumns.values(snapshot, column);
            gaps(snapshot, column, values).ifPresent(gaps -> remarks.add(gaps + " They count as one more group."));
            Run own = run.step((double) entries.size() / columns.size(), (entries.size() + 1.0) / columns.size());
            try {
                Hierarchy groups = levels(snapshot, column, settings.get(Detector.HIERARCHY));
                entries.add(new ScoresReport.Entry(column.getTitle(),
                        Detection.evaluate(detector, settings, snapshot.edges(), groups, own)));
            } catch (InputException refused) {
                throw new InputException("Cannot score " + quoted(column) + ". " + refused.getMessage(), refused);
            }
        }
        return new ScoresReport(entries).html(remarks, snapshot.notes());
    }

    private static Snapshot snapshot(Workspace workspace) {
        Snapshot snapshot = Snapshot.of(workspace);
        if (snapshot.nodeCount() == 0) {
            throw new InputException("The graph has no visible nodes.");
        }
        return snapshot;
    }

    private static Hierarchy levels(Snapshot snapshot, Column finest, boolean nested) {
        return Hierarchy.of(Stream.concat(Stream.of(finest),
                        nested ? LevelColumns.above(snapshot, finest).stream() : Stream.empty())
                .map(level -> Labelling.of(level.getTitle(), PartitionColumns.values(snapshot, level)).partition())
                .collect(Collectors.toList()));
    }

    private static Labelling labelling(Column column, List<Object> values, int[] nodes) {
        return Labelling.of(column.getTitle(), IntStream.of(nodes).mapToObj(values::get).collect(Collectors.toList()));
    }

    private static Optional<String> gaps(Snapshot snapshot, Column column, List<Object> values) {
        int[] empty = IntStream.range(0, values.size()).filter(node -> values.get(node) == null).toArray();
        return empty.length == 0 ? Optional.empty() : Optional.of(quoted(column) + " has no value for "
                + Numbers.count(empty.length, "node") + IntStream.of(empty).limit(MOST_NAMED).mapToObj(snapshot::name)
                        .collect(Collectors.joining(", ", " (", empty.length > MOST_NAMED ? ", …)." : ").")));
    }

    private static String quoted(Column column) {
        return Words.quoted(column.getTitle());
    }
}
