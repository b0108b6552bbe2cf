package org.ramseycommunities.workspace.report;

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

    /** The figure for a score's term of the same name as this one; 0 if it has none. */
    static String part(Score score, Score.Term like) {
        return figure(score.measure(), score.terms().stream().filter(term -> term.name().equals(like.name()))
                .mapToDouble(Score.Term::value).sum());
    }

    private static String withUnit(String title, Score.Measure measure) {
        return measure.unit().isEmpty() ? title : title + ", in " + measure.unit();
    }
}
