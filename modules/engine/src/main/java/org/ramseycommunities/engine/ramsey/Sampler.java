package org.ramseycommunities.engine.ramsey;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ramseycommunities.engine.run.Run;

/**
 * Counts the instances of one experiment on all threads. Outcomes are counted in order of index, whatever order they
 * finish in, so that a rule which stops early stops at the same instance on any number of threads.
 */
final class Sampler {
    private static final long NANOS_BETWEEN_REPORTS = 100_000_000;

    private final Source source;
    private final Fit fit;
    private final Shard shard;
    private final Consumer<Point> listener;
    private final NavigableMap<Integer, Point> points = new TreeMap<>();

    /** Where outcomes come from. */
    interface Source {
        Outcome outcome(int size, int index, Run run);

        /** How many instances of the size may be in memory at once. */
        default int mostAtOnce(int size) {
            return Integer.MAX_VALUE;
        }
    }

    Sampler(Source source, Fit fit, Shard shard, Consumer<Point> listener) {
        this.source = source;
        this.fit = fit;
        this.shard = shard;
        this.listener = listener;
    }

    /** The sizes that have instances, smallest first. */
    List<Point> points() {
        return List.copyOf(points.values());
    }

    Point at(int size) {
        return points.getOrDefault(size, new Point(size, fit));
    }

    /** Adds instances of a size until it has {@code limit} or {@code enough}. Those counted outlast a cancel. */
    Point sample(int size, int limit, Predicate<Point> enough, Run run) {
        run.progress(0);
        Point before = at(size);
        if (before.instances() >= limit || before.instances() > 0 && enough.test(before)) {
            return before;
        }
        Batch batch = new Batch(before, limit, enough, run);
        int workers = Math.min(Math.min(run.threads(), source.mostAtOnce(size)), limit - before.instances());
        try {
            new Run(0, workers, run::isCancelled).map(workers, (worker, own) -> batch.work(own));
        } finally {
            if (batch.point != before) {
                points.put(size, batch.point);
                listener.accept(batch.point);
            }
        }
        return batch.point;
    }

    /** The shared state of the workers of one call. */
    private final class Batch {
        private final int size;
        private final int limit;
        private final Predicate<Point> enough;
        private final Run run;
        private final AtomicInteger nextTurn;
        private final Map<Integer, Outcome> early = new HashMap<>();
        private Point point;
        private long lastReport = System.nanoTime();
        private volatile boolean done;

        Batch(Point before, int limit, Predicate<Point> enough, Run run) {
            size = before.size();
            point = before;
            this.limit = limit;
            this.enough = enough;
            this.run = run;
            nextTurn = new AtomicInteger(before.instances());
        }

        Void work(Run worker) {
            Run own = new Run(0, 1, () -> done || worker.isCancelled());
            try {
                for (int turn = nextTurn.getAndIncrement(); turn < limit; turn = nextTurn.getAndIncrement()) {
                    own.checkCancelled();
                    count(turn, source.outcome(size, shard.index(turn), own));
                }
            } catch (CancellationException stopped) {
                if (!done) {
                    throw stopped;
                }
            }
            return null;
        }

        private synchronized void count(int turn, Outcome outcome) {
            early.put(turn, outcome);
            while (!done && early.containsKey(point.instances())) {
                point = point.plus(shard.index(point.instances()), early.remove(point.instances()));
                done = enough.test(point);
            }
            if (point.instances() > 0 && System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
                lastReport = System.nanoTime();
                listener.accept(point);
                run.progress((double) point.instances() / limit);
            }
        }
    }
}
