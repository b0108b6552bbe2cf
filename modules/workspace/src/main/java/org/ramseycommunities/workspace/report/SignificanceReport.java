package org.ramseycommunities.workspace.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.assess.Significance;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.workspace.Numbers;

/** The report on a test against rewirings: the verdict, the gains, and what was run. */
public final class SignificanceReport {
    private SignificanceReport() {
    }

    /** {@code graphNotes} are the snapshot's. */
    public static String html(Significance test, List<String> graphNotes) {
        Detection observed = test.observed();
        Score.Measure measure = observed.score().measure();
        return new Html().lead(test.verdict()).paragraphs(test.remarks())
                .heading("This network against its rewirings")
                .paragraph("A rewiring swaps the ends of edges at random, so each node keeps its degree and any groups"
                        + " are lost. " + observed.detector().name() + " searched the network and each rewiring alike."
                        + (measure.lowerIsBetter() ? " The gain is how much shorter the " + measure.label()
                                + " is than for one group; 0 means that no groups were found." : ""))
                .image(ChartStyle.image(GainChart.of(test), Html.WIDTH, GainChart.HEIGHT))
                .table(HtmlTable.of("lrrrr", gains(test)))
                .paragraph(String.format(Locale.ROOT, "p = (1 + %,d rewirings that gained as much) / (1 + %,d"
                        + " rewirings) = %.2g. Up to %s, chance is rejected.", test.asLargeCount(),
                        test.nullGains().length, test.pValue(), Numbers.brief(Significance.LEVEL)))
                .heading(RunTable.HEADING)
                .table(RunTable.of(observed, observed.detector().parameters(), test.edgeNotes(), graphNotes)
                        .row("Groups found", Numbers.whole(observed.partition().groupCount()))
                        .row("Seed", String.valueOf(observed.seed()))
                        .row("Time", Numbers.fixed(test.seconds(), 2) + " s")).toString();
    }

    /** A header and a row: the network's gain beside the least, middle and greatest of the rewirings'. */
    public static List<List<String>> gains(Significance test) {
        Score.Measure measure = test.observed().score().measure();
        double[] sorted = Arrays.stream(test.nullGains()).sorted().toArray();
        double median = (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
        List<String> row = new ArrayList<>(List.of(Scores.gainTitle(measure)));
        for (double gain : new double[] {sorted[0], median, sorted[sorted.length - 1], test.gain()}) {
            row.add(Scores.figure(measure, gain));
        }
        return List.of(List.of("", "Worst rewiring", "Median", "Best rewiring", "This network"), row);
    }
}
