package org.ramseycommunities.metanetwork;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.openide.util.Exceptions;
import org.openide.util.RequestProcessor;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.run.Monitor;
import org.ramseycommunities.engine.run.Run;

/**
 * Does the latest piece of work that it is given, off the Swing thread. Call it on the Swing thread, where outcomes
 * arrive too. Work that has been overtaken may finish if it is quick, so that a dragged slider shows every step it can.
 */
final class Worker {
    private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    private static final long SEED = 1;

    private final RequestProcessor thread = new RequestProcessor(Worker.class.getName());
    private final Consumer<String> refusals;
    private volatile Piece latest;
    /** Pieces of an earlier era have been cancelled. */
    private volatile int era;
    private boolean busy;

    private final class Piece implements Monitor {
        private final int ownEra = era;
        private volatile long started;
        private volatile double share;

        @Override
        public boolean isCancelled() {
            return ownEra != era || latest != this && System.nanoTime() - started > GRACE_NANOS;
        }

        @Override
        public void progress(double fraction) {
            share = fraction;
        }
    }

    /** {@code refusals} hears why a piece of work has no outcome. */
    Worker(Consumer<String> refusals) {
        this.refusals = refusals;
    }

    <T> void submit(Function<Run, T> work, Consumer<T> done) {
        Piece piece = new Piece();
        latest = piece;
        busy = true;
        thread.post(() -> {
            if (latest == piece) {
                piece.started = System.nanoTime();
                Runnable outcome = attempt(work, done, new Run(SEED, Run.allCores(), piece));
                SwingUtilities.invokeLater(() -> {
                    if (piece.ownEra == era) {
                        busy = latest != piece;
                        outcome.run();
                    }
                });
            }
        });
    }

    /** Stops the work, and drops any outcome that is on its way. */
    void cancel() {
        era++;
        latest = null;
        busy = false;
    }

    boolean isBusy() {
        return busy;
    }

    /** The share of the latest work that is done. */
    double progress() {
        return busy ? latest.share : 0;
    }

    private <T> Runnable attempt(Function<Run, T> work, Consumer<T> done, Run run) {
        try {
            T value = work.apply(run);
            return () -> done.accept(value);
        } catch (CancellationException overtaken) {
            return () -> { };
        } catch (InputException refused) {
            return () -> refusals.accept(refused.getMessage());
        } catch (OutOfMemoryError full) {
            return () -> refusals.accept("Gephi has too little memory for so many communities.");
        } catch (RuntimeException fault) {
            if (!run.isCancelled()) {
                Exceptions.printStackTrace(fault);
            }
            return () -> refusals.accept("The computation failed: " + fault);
        }
    }
}
