package org.ramseycommunities.engine.ramsey;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ramseycommunities.engine.run.Run;

/** Carries out a plan, and keeps its {@link Findings} current for other threads to read. One job runs at a time. */
public final class Recorder {
    public static final int MEAN_INSTANCES = 100;

    private static final int SMALLEST_MEAN_SIZE = 10;
    /** Full fits are dear, so means go to this multiple of r, or to the size below if that is more. */
    private static final int MEAN_RATIO = 4;
    private static final int USUAL_MEAN_LIMIT = 640;

    private final StudyListener listener;
    private volatile Findings findings;

    /** {@code stages} hears what {@link StudyListener#stage} does. */
    public Recorder(Findings start, Consumer<String> stages) {
        findings = start;
        listener = new StudyListener() {
            @Override
            public void stage(String description) {
                stages.accept(description);
            }

            @Override
            public void point(Experiment experiment, Point point) {
                findings = findings.with(experiment, point);
            }

            @Override
            public void estimate(Estimate estimate) {
                findings = findings.with(estimate);
            }

            @Override
            public void row(Sweep.Row row) {
                findings = findings.withLast(row);
            }
        };
    }

    public Findings findings() {
        return findings;
    }

    /** Estimates every row, from the start. */
    public Findings estimate(Run run, Ledger ledger) {
        Plan plan = findings.plan();
        findings = Findings.of(plan);
        Study study = new Study(run, ledger, listener);
        plan.swept().ifPresentOrElse(parameter -> study.sweep(plan.base(), parameter, plan.values(), plan.precision()),
                () -> study.estimate(plan.base(), plan.precision()));
        return findings;
    }

    /** Adds full fits of a row and its control, at sizes that double, for the mean number of communities. */
    public Findings measureMeans(int row, Run run) {
        Experiment experiment = findings.plan().experiments().get(row);
        long number = findings.estimate(row).flatMap(estimate -> estimate.threshold().number())
                .map(RamseyNumber::value).orElse(0);
        int largest = experiment.largestSize(findings.plan().precision()
                .upTo(Math.max(Math.max(USUAL_MEAN_LIMIT, MEAN_RATIO * number), experiment.sizeFrom(1))));
        List<Integer> sizes = new ArrayList<>(List.of(largest));
        for (int size = SMALLEST_MEAN_SIZE; size < largest; size *= 2) {
            sizes.add(experiment.sizeFrom(size));
        }
        new Study(run, Ledger.NONE, listener).curves(experiment.withControl(), sizes, MEAN_INSTANCES, Fit.FULL,
                Shard.WHOLE);
        return findings;
    }
}
