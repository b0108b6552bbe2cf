package org.ramseycommunities.workspace.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.ramseycommunities.engine.assess.Agreement;
import org.ramseycommunities.engine.assess.Contingency;
import org.ramseycommunities.engine.assess.Labelling;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;

/** The report on two partitions: how far they agree, their heat map, and each group's best match. */
public final class ComparisonReport {
    private static final int LONGEST_NAME = 26;

    private final Labelling first;
    private final Labelling second;
    private final Agreement agreement;

    /** Compares them. */
    public ComparisonReport(Labelling first, Labelling second, Run run) {
        this.first = first;
        this.second = second;
        agreement = new Agreement(first.partition(), second.partition(), run);
    }

    public Agreement agreement() {
        return agreement;
    }

    public ContingencyChart chart() {
        return new ContingencyChart(agreement.contingency(), first, second);
    }

    /** What was compared, in a sentence. */
    public String subject() {
        return Numbers.count(first.partition().nodeCount(), "node") + ", in " + groups(first) + " and "
                + groups(second) + ".";
    }

    /** A header, then the first partition's largest groups, each with the group that holds most of it. */
    public List<List<String>> matches(int most) {
        Map<Integer, Contingency.Cell> best = new TreeMap<>();
        agreement.contingency().cells().stream().filter(cell -> cell.row() < most)
                .forEach(cell -> best.putIfAbsent(cell.row(), cell));
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(brief(first.title()), "Nodes", "Best match", "Nodes", "In both", "Share"));
        best.forEach((group, cell) -> rows.add(List.of(brief(first.name(group)),
                Numbers.whole(first.partition().size(group)), brief(second.name(cell.column())),
                Numbers.whole(second.partition().size(cell.column())), Numbers.whole(cell.count()),
                Numbers.percent((double) cell.count() / first.partition().size(group)))));
        return rows;
    }

    /** {@code notes} say which nodes took no part. */
    public String html(List<String> notes) {
        ContingencyChart chart = chart();
        int groupCount = first.partition().groupCount();
        return new Html().lead(agreement.verdict()).paragraph(subject()).paragraphs(notes)
                .heading("Shared nodes")
                .paragraph(chart.omission() + "Matching groups are lined up, so agreement shows as a diagonal, and the"
                        + " parts of a divided group stand side by side.")
                .image(ChartStyle.image(chart.draw(), chart.size().width, chart.size().height))
                .heading("Agreement").paragraph("Both are 1 for equal partitions, and about 0 for unrelated ones.")
                .table(new HtmlTable("llr")
                        .row("Adjusted mutual information (AMI)", "What one partition tells of the other",
                                Numbers.fixed(agreement.ami(), 4))
                        .row("Adjusted Rand index (ARI)", "Pairs of nodes that both put together",
                                Numbers.fixed(agreement.ari(), 4)))
                .heading("Best matches")
                .paragraph(Words.largest(CommunityTable.MOST_ROWS, groupCount) + "For each group, the group of "
                        + Words.quoted(second.title()) + " that holds the largest share of it.")
                .table(HtmlTable.of("lrrrrr", matches(CommunityTable.MOST_ROWS))).toString();
    }

    private static String groups(Labelling labelling) {
        return Numbers.count(labelling.partition().groupCount(), "group") + " of " + Words.quoted(labelling.title());
    }

    private static String brief(String name) {
        return Words.brief(name, LONGEST_NAME);
    }
}
