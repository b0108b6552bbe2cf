package org.ramseycommunities.engine.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;

/** The workers behind {@link Run#map}. The caller's thread is one of them, and the first failure stops the rest. */
final class TaskBatch<T> {
    private final Run parent;
    private final int count;
    private final Run.Task<T> task;
    private final List<T> results;
    private final AtomicInteger nextIndex = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final DoubleAdder tasksDone = new DoubleAdder();

    TaskBatch(Run parent, int count, Run.Task<T> task) {
        this.parent = parent;
        this.count = count;
        this.task = task;
        results = new ArrayList<>(Collections.<T>nCopies(count, null));
    }

    List<T> compute() {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(parent.threads(), count); i++) {
            helpers.add(CompletableFuture.runAsync(this::work, TaskBatch::startThread));
        }
        work();
        helpers.forEach(CompletableFuture::join);
        Throwable thrown = failure.get();
        if (thrown instanceof Error) {
            throw (Error) thrown;
        }
        if (thrown != null) {
            throw (RuntimeException) thrown;
        }
        return Collections.unmodifiableList(results);
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work, "Ramsey Communities worker");
        thread.setDaemon(true);
        thread.start();
    }

    private void work() {
        try {
            for (int index = nextIndex.getAndIncrement(); index < count; index = nextIndex.getAndIncrement()) {
                int threadsEach = Math.max(1, parent.threads() / count);
                Run run = new Run(Rng.derive(parent.seed(), index), threadsEach, new TaskMonitor());
                run.checkCancelled();
                results.set(index, task.compute(index, run));
                run.progress(1);
            }
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        }
    }

    private final class TaskMonitor implements Monitor {
        private double reported;

        @Override
        public boolean isCancelled() {
            return failure.get() != null || parent.isCancelled();
        }

        @Override
        public synchronized void progress(double fraction) {
            if (fraction > reported) {
                tasksDone.add(fraction - reported);
                reported = fraction;
                parent.progress(Math.min(1, tasksDone.sum() / count));
            }
        }
    }
}
