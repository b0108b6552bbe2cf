package org.ramseycommunities.workspace.report;

import java.util.List;
import java.util.stream.Stream;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.workspace.Numbers;

/** How reports show scores and gains, whatever they measure. */
public final class Scores {
    private Scores() {
    }

    /** With the measure's decimals and without its unit. */
    public static String figure(Score.Measure measure, double value) {
        return Numbers.fixed(value, measure.decimals());
    }

    /** Such as "12.3 nats" or "0.42". */
    public static String amount(Score.Measure measure, double value) {
        return (Numbers.brief(value) + " " + measure.unit()).strip();
    }

    /** Such as "Codelength, in bits". */
    static String heading(Score.Measure measure) {
        return withUnit(Words.upperFirst(measure.label()), measure);
    }

    /** The title of an axis of gains. */
    static String gainTitle(Score.Measure measure) {
        return measure.lowerIsBetter() ? withUnit("Gain over one group", measure) : heading(measure);
    }

    /** A row for each term of the first score, and a column for each score. */
    static HtmlTable terms(List<String> titles, List<Score> scores) {
        Score.Measure measure = scores.get(0).measure();
        HtmlTable table = new HtmlTable("ll" + "r".repeat(scores.size()))
                .header(cells("Term", "Accounts for", titles.stream()));
        for (Score.Term term : scores.get(0).terms()) {
            table.row(cells(term.name(), term.meaning(),
                    scores.stream().map(score -> figure(measure, part(score, term)))));
        }
        return table.total(cells("Total", "", scores.stream().map(score -> figure(measure, score.total()))));
    }

    private static double part(Score score, Score.Term like) {
        return score.terms().stream().filter(term -> term.name().equals(like.name())).mapToDouble(Score.Term::value)
                .sum();
    }

    private static String[] cells(String first, String second, Stream<String> others) {
        return Stream.concat(Stream.of(first, second), others).toArray(String[]::new);
    }

    private static String withUnit(String title, Score.Measure measure) {
        return measure.unit().isEmpty() ? title : title + ", in " + measure.unit();
    }
}
