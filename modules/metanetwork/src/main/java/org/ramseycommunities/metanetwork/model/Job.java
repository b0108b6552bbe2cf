package org.ramseycommunities.metanetwork.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.openide.util.RequestProcessor;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.run.Monitor;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.ui.LongWork;

/** Background work of which only the latest counts: starting it again drops the earlier. Use it on the Swing thread. */
final class Job {
    /** That of the command, so that both find the same states. */
    private static final long SEED = 1;

    private final RequestProcessor thread = new RequestProcessor("Meta-network model");
    private final Consumer<String> failed;
    private Attempt current;

    private static final class Attempt implements Monitor {
        private final LongWork work = new LongWork("Meta-network model");
        private volatile double fraction;

        @Override
        public boolean isCancelled() {
            return work.isCancelled();
        }

        @Override
        public void progress(double reached) {
            fraction = Math.max(fraction, reached);
        }
    }

    /** {@code failed} gets the reason why the latest work has no result. */
    Job(Consumer<String> failed) {
        this.failed = failed;
    }

    <T> void start(Function<Run, T> work, Consumer<T> done) {
        cancel();
        Attempt attempt = new Attempt();
        current = attempt;
        thread.post(() -> {
            Optional<Runnable> outcome = attempt.work.run(SEED,
                    run -> outcomeOf(work, done, new Run(run.seed(), run.threads(), attempt)));
            SwingUtilities.invokeLater(() -> {
                if (current == attempt) {
                    current = null;
                    outcome.orElse(() -> failed.accept("This could not be computed.")).run();
                }
            });
        });
    }

    void cancel() {
        if (current != null) {
            current.work.cancel();
            current = null;
        }
    }

    boolean isRunning() {
        return current != null;
    }

    double progress() {
        return current == null ? 0 : current.fraction;
    }

    private <T> Runnable outcomeOf(Function<Run, T> work, Consumer<T> done, Run run) {
        run.checkCancelled();
        try {
            T result = work.apply(run);
            return () -> done.accept(result);
        } catch (InputException refused) {
            return () -> failed.accept(refused.getMessage());
        }
    }
}
