package org.ramseycommunities.workspace.report;

import java.awt.Color;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.workspace.BranchColours;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Snapshot;

/** The report on a detection: the answer in a sentence, then the score, charts, communities and what was run. */
public final class DetectionReport {
    private static final int MOST_BRANCHES = 40;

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
    public static String headline(Detection detection) {
        int groupCount = detection.partition().groupCount();
        Score.Measure measure = detection.score().measure();
        if (groupCount == 0) {
            return "The graph has no visible nodes, so there is nothing to divide.";
        }
        if (groupCount == 1) {
            return detection.detector().name() + " found no communities: no division that it tried has a "
                    + (measure.lowerIsBetter() ? "shorter " : "higher ") + measure.label() + " than one group.";
        }
        String found = detection.detector().name() + " found " + Numbers.whole(groupCount);
        return detection.isDense() ? found + " dense groups, with " + comparison(detection) + "."
                : found + " groups, with " + comparison(detection) + ". They are not dense groups but another"
                        + " pattern, such as core and periphery, or sides that link to each other.";
    }

    /** The whole report. {@code columns} are those written, and {@code coloured} says whether nodes were coloured. */
    public String html(List<Column> columns, boolean coloured) {
        Html html = new Html().lead(headline(detection));
        if (groupCount == 0) {
            return html.paragraphs(snapshot.notes()).toString();
        }
        html.paragraphs(detection.remarks());
        Color[][] colours = BranchColours.of(detection.hierarchy());
        if (colours.length > 1) {
            addTree(html, colours);
        }
        addScore(html);
        if (groupCount > 1) {
            addCharts(html, colours[0]);
            addCommunities(html, colours[0]);
        }
        return html.heading(RunTable.HEADING).table(runTable(columns, coloured)).toString();
    }

    private static String comparison(Detection detection) {
        Score.Measure measure = detection.score().measure();
        if (!measure.lowerIsBetter()) {
            return "a " + measure.label() + " of " + Numbers.fixed(detection.score().total(), 3) + " against "
                    + Numbers.brief(detection.oneGroupScore().total()) + " for one group";
        }
        double gain = Math.abs(detection.gain());
        return "a " + measure.label() + " " + Numbers.brief(gain) + " " + measure.unit() + " ("
                + Numbers.percent(gain / detection.oneGroupScore().total()) + ") "
                + (detection.gain() < 0 ? "longer" : "shorter") + " than for one group";
    }

    private void addTree(Html html, Color[][] colours) {
        Hierarchy hierarchy = detection.hierarchy();
        int top = hierarchy.levelCount() - 1;
        HtmlTable outline = new HtmlTable("lrl").header("Branch", "Nodes", "Holds");
        for (Branch branch : Branch.outline(hierarchy, MOST_BRANCHES)) {
            outline.row(top - branch.level(), colours[branch.level()][branch.group()], branch.title(),
                    Numbers.whole(branch.size()), branch.contents());
        }
        html.heading("Groups within groups").paragraph(IntStream.rangeClosed(1, top)
                        .mapToObj(level -> Numbers.whole(hierarchy.level(level).groupCount()) + " at level " + level)
                        .collect(Collectors.joining(", ", "The communities nest in coarser groups: ", "."))
                        + " Each level has a column, and the groups of one branch have related colours.")
                .image(TreeChart.image(hierarchy, colours)).table(outline);
        int unlisted = hierarchy.level(top).groupCount() - MOST_BRANCHES;
        if (unlisted > 0) {
            html.paragraph("And " + Numbers.count(unlisted, "smaller group") + " of level " + top + ".");
        }
    }

    private void addScore(Html html) {
        boolean compare = groupCount > 1;
        Score oneGroup = detection.oneGroupScore();
        HtmlTable table = new HtmlTable("llrr").header("Term", "Accounts for",
                compare ? Numbers.whole(groupCount) + " groups" : "", "One group");
        for (Score.Term term : detection.score().terms()) {
            table.row(term.name(), term.meaning(), compare ? Scores.figure(measure, term.value()) : "",
                    Scores.part(oneGroup, term));
        }
        table.total("Total", "", compare ? Scores.figure(measure, detection.score().total()) : "",
                Scores.figure(measure, oneGroup.total()));
        html.heading(Scores.heading(measure)).paragraph(measure.meaning()).table(table);
    }

    private void addCharts(Html html, Color[] colours) {
        html.heading("Sizes").image(ChartStyle.image(SizeChart.of(detection.partition(), colours), Html.WIDTH, 200));
        int side = groupCount <= 12 ? 280 : 420;
        html.heading("Links between communities")
                .paragraph(largest(BlockMatrixChart.MOST_GROUPS) + "Dense groups show as a strong diagonal; a core, as"
                        + " a strong row and column. An empty cell has no edges.")
                .image(ChartStyle.image(BlockMatrixChart.of(detection.graph(), detection.partition()), side + 100,
                        side));
    }

    private void addCommunities(Html html, Color[] colours) {
        html.heading("Communities").paragraph(largest(CommunityTable.MOST_ROWS)
                        + (detection.graph().isWeighted() ? "The weight of the edges" : "The edges")
                        + " inside each community, what its degrees alone would put there by chance, and those that"
                        + " join it to the outside. The modularity is " + Numbers.fixed(detection.modularity(), 3)
                        + "; from " + Numbers.brief(Detection.DENSE_MODULARITY) + " on, groups are called dense.")
                .table(CommunityTable.of(detection, snapshot::name, colours));
    }

    private String largest(int most) {
        return Words.largest(most, groupCount);
    }

    private HtmlTable runTable(List<Column> columns, boolean coloured) {
        return RunTable.of(detection, detection.detector().parameters(), detection.edgeNotes(), snapshot.notes())
                .row("Seed", String.valueOf(detection.seed()))
                .row(columns.size() == 1 ? "Column" : "Columns",
                        columns.stream().map(Column::getTitle).collect(Collectors.joining(", ")))
                .row("Colours", coloured ? "By community. Communities > Restore Previous Colours undoes that."
                        : "Left as they were.")
                .row("Time", Numbers.fixed(detection.seconds(), 2) + " s");
    }
}
