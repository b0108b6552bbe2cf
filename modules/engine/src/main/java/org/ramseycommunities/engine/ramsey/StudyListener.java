package org.ramseycommunities.engine.ramsey;

import java.util.function.Consumer;

/** Hears of a study's results as they come. Calls come one at a time but from any thread, and must be quick. */
public interface StudyListener {
    StudyListener NONE = new StudyListener() {
    };

    /** A listener that passes on only the stages. */
    static StudyListener ofStages(Consumer<String> stages) {
        return new StudyListener() {
            @Override
            public void stage(String description) {
                stages.accept(description);
            }
        };
    }

    /** A new part of the work has begun, such as "LS(d=1) under sbm: control". */
    default void stage(String description) {
    }

    /**
     * A size has more instances; the point replaces any earlier one of its size and fit. The experiment is the one
     * asked for, or its rewired control, or its assortative twin.
     */
    default void point(Experiment experiment, Point point) {
    }

    /** An estimate has ended, alone or as a row of a sweep. */
    default void estimate(Estimate estimate) {
    }

    /** The estimate that ended last has become a row of a sweep, with its clustering. */
    default void row(Sweep.Row row) {
    }
}
