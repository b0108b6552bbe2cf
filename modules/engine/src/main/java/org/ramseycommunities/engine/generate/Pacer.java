package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Run;

/** Reports the progress of a tight loop, and so checks for cancelling, once in so much work. */
final class Pacer {
    private static final int WORK_BETWEEN_REPORTS = 1 << 16;

    private final Run run;
    private final double steps;
    private long workLeft;

    Pacer(Run run, double steps) {
        this.run = run;
        this.steps = steps;
    }

    /** The loop is at {@code step}, and has touched about {@code work} values since the last call. */
    void at(long step, int work) {
        workLeft -= work;
        if (workLeft < 0) {
            workLeft = WORK_BETWEEN_REPORTS;
            run.progress(step / steps);
        }
    }
}
