package org.ramseycommunities.workspace.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Snapshot;

/** The report on a detection: the answer in a sentence, then the score, charts, communities and what was run. */
public final class DetectionReport {
    private final Snapshot snapshot;
    private final Detection detection;
    private final Score.Measure measure;
    private final int groupCount;

    public DetectionReport(Snapshot snapshot, Detection detection) {
        this.snapshot = snapshot;
        this.detection = detection;
        measure = detection.score().measure();
        groupCount = detection.partition().groupCount();
    }

    /** How many groups, of what kind, and how much better than one group. */
    public String headline() {
        if (groupCount == 0) {
            return "The graph has no visible nodes, so there is nothing to divide.";
        }
        if (groupCount == 1) {
            return detection.detector().name() + " found no communities: no division that it tried has a "
                    + (measure.lowerIsBetter() ? "shorter " : "higher ") + measure.label() + " than one group.";
        }
        String found = detection.detector().name() + " found " + Numbers.whole(groupCount);
        return detection.isDense() ? found + " dense groups, with " + comparison() + "."
                : found + " groups, with " + comparison() + ". They are not dense groups but another pattern, such"
                        + " as core and periphery, or sides that link to each other.";
    }

    /** The whole report. {@code columns} are those written, and {@code coloured} says whether nodes were coloured. */
    public String html(List<Column> columns, boolean coloured) {
        Html html = new Html().lead(headline());
        if (groupCount == 0) {
            return html.paragraphs(snapshot.notes()).toString();
        }
        if (detection.hierarchy().levelCount() > 1) {
            html.paragraph(levels());
        }
        html.paragraphs(detection.remarks());
        addScore(html);
        if (groupCount > 1) {
            addCharts(html);
            addCommunities(html);
        }
        return html.heading("What was run").table(runTable(columns, coloured)).toString();
    }

    private String comparison() {
        if (!measure.lowerIsBetter()) {
            return "a " + measure.label() + " of " + Numbers.fixed(detection.score().total(), 3) + " against "
                    + Numbers.brief(detection.oneGroupScore().total()) + " for one group";
        }
        double gain = Math.abs(detection.gain());
        return "a " + measure.label() + " " + Numbers.brief(gain) + " " + measure.unit() + " ("
                + Numbers.percent(gain / detection.oneGroupScore().total()) + ") "
                + (detection.gain() < 0 ? "longer" : "shorter") + " than for one group";
    }

    private String levels() {
        Hierarchy hierarchy = detection.hierarchy();
        return "They nest in coarser groups: " + IntStream.range(1, hierarchy.levelCount())
                .mapToObj(level -> Numbers.whole(hierarchy.level(level).groupCount()) + " at level " + level)
                .collect(Collectors.joining(", ")) + ". Each level has a column; this report shows the finest groups.";
    }

    private void addScore(Html html) {
        boolean compare = groupCount > 1;
        String unit = measure.unit().isEmpty() ? "" : ", in " + measure.unit();
        HtmlTable table = new HtmlTable("llrr").header("Term", "Accounts for",
                compare ? Numbers.whole(groupCount) + " groups" : "", "One group");
        for (Score.Term term : detection.score().terms()) {
            double oneGroup = detection.oneGroupScore().terms().stream()
                    .filter(other -> other.name().equals(term.name())).mapToDouble(Score.Term::value).sum();
            table.row(term.name(), term.meaning(), compare ? score(term.value()) : "", score(oneGroup));
        }
        table.total("Total", "", compare ? score(detection.score().total()) : "",
                score(detection.oneGroupScore().total()));
        html.heading(upperFirst(measure.label()) + unit).paragraph(meaning()).table(table);
    }

    private String meaning() {
        switch (measure) {
            case DESCRIPTION_LENGTH:
                return "The information needed to write down the groups and then the network. Shorter is better.";
            case CODELENGTH:
                return "The information needed to describe one step of a random walk. Shorter is better.";
            default:
                return "The share of edges inside groups, less the share expected by chance. Higher is better.";
        }
    }

    private String score(double value) {
        return Numbers.fixed(value, measure == Score.Measure.DESCRIPTION_LENGTH ? 2 : 4);
    }

    private void addCharts(Html html) {
        html.heading("Sizes").image(ChartStyle.image(SizeChart.of(detection.partition()), Html.WIDTH, 200));
        int side = groupCount <= 12 ? 280 : 420;
        html.heading("Links between communities")
                .paragraph(largest(BlockMatrixChart.MOST_GROUPS) + "Dense groups show as a strong diagonal; a core, as"
                        + " a strong row and column. An empty cell has no edges.")
                .image(ChartStyle.image(BlockMatrixChart.of(detection.graph(), detection.partition()), side + 100,
                        side));
    }

    private void addCommunities(Html html) {
        html.heading("Communities").paragraph(largest(CommunityTable.MOST_ROWS)
                        + (detection.graph().isWeighted() ? "The weight of the edges" : "The edges")
                        + " inside each community, what its degrees alone would put there by chance, and those that"
                        + " join it to the outside. The modularity is " + Numbers.fixed(detection.modularity(), 3)
                        + "; from " + Numbers.brief(Detection.DENSE_MODULARITY) + " on, groups are called dense.")
                .table(CommunityTable.of(detection, snapshot::name));
    }

    private String largest(int most) {
        return groupCount > most ? "The " + most + " largest of " + Numbers.whole(groupCount) + ". " : "";
    }

    private HtmlTable runTable(List<Column> columns, boolean coloured) {
        Graph graph = detection.graph();
        List<String> notes = new ArrayList<>(detection.edgeNotes());
        notes.addAll(snapshot.notes());
        HtmlTable table = new HtmlTable("ll")
                .row("Method", detection.detector().name() + ". " + detection.detector().summary())
                .row("Graph", Numbers.count(graph.nodeCount(), "node") + " and "
                        + Numbers.count(graph.edgeCount(), "edge") + ". " + String.join(" ", notes));
        for (Parameter<?> parameter : detection.detector().parameters()) {
            String text = detection.settings().text(parameter);
            table.row(parameter.label(), parameter.kind() != Parameter.Kind.FLAG ? text
                    : Boolean.parseBoolean(text) ? "yes" : "no");
        }
        return table.row("Seed", String.valueOf(detection.seed()))
                .row(columns.size() == 1 ? "Column" : "Columns",
                        columns.stream().map(Column::getTitle).collect(Collectors.joining(", ")))
                .row("Colours", coloured ? "By community. Communities > Restore Previous Colours undoes that."
                        : "Left as they were.")
                .row("Time", Numbers.fixed(detection.seconds(), 2) + " s");
    }

    private static String upperFirst(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
