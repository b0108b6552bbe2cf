package org.ramseycommunities.engine.ramsey;

import java.util.Collections;
import java.util.List;

/** The probability of communities at chosen sizes and, from full fits, their mean number. Immutable. */
public final class Curve {
    private final Experiment experiment;
    private final List<Point> points;
    private final List<String> notes;
    private final boolean complete;
    private final double seconds;

    Curve(Experiment experiment, List<Point> points, List<String> notes, boolean complete, double seconds) {
        this.experiment = experiment;
        this.points = points;
        this.notes = List.copyOf(notes);
        this.complete = complete;
        this.seconds = seconds;
    }

    public Experiment experiment() {
        return experiment;
    }

    /** Smallest first. */
    public List<Point> points() {
        return Collections.unmodifiableList(points);
    }

    /** Sentences that the user should read: on sizes that were rounded up, or instances that are missing. */
    public List<String> notes() {
        return Collections.unmodifiableList(notes);
    }

    /** False if the run was cancelled, or if combined ledgers leave gaps. */
    public boolean isComplete() {
        return complete;
    }

    public double seconds() {
        return seconds;
    }
}
