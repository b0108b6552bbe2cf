package org.ramseycommunities.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.ramseycommunities.engine.InputException;

/**
 * A search in a process of its own. The process gets a {@link GraphFile} as its first argument and prints "ready".
 * Then it answers each seed on its input with one line: seconds, its score, and every node's group, if it has groups.
 */
public final class Contender implements AutoCloseable {
    private static final String READY = "ready";

    private final List<String> command;
    private final Process process;
    private final BufferedReader answers;
    private final PrintWriter seeds;

    /** Starts the process and waits until it is ready. */
    public Contender(List<String> program, GraphFile graph, List<String> arguments) throws IOException {
        command = new ArrayList<>(program);
        command.add(graph.path().toString());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("OMP_NUM_THREADS", "1");
        builder.environment().put("OPENBLAS_NUM_THREADS", "1");
        process = builder.start();
        answers = new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8));
        seeds = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        if (!READY.equals(answers.readLine())) {
            process.destroyForcibly();
            throw failure();
        }
    }

    /** The other side of the protocol, for contenders in Java. */
    static void serve(IntFunction<Trial> search) {
        System.out.println(READY);
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines()
                .forEach(seed -> System.out.println(search.apply(Integer.parseInt(seed)).toLine()));
    }

    public Trial run(int seed) throws IOException {
        return run(seed, Double.POSITIVE_INFINITY).orElseThrow();
    }

    /** Empty if the process had to be ended after {@code limit} seconds. */
    public Optional<Trial> run(int seed, double limit) throws IOException {
        seeds.println(seed);
        CompletableFuture<Boolean> overdue =
                new CompletableFuture<Boolean>().completeOnTimeout(true, (long) (limit * 1000), TimeUnit.MILLISECONDS);
        overdue.thenAccept(late -> {
            if (late) {
                process.toHandle().destroyForcibly();
            }
        });
        String answer = answers.readLine();
        if (!overdue.complete(false)) {
            return Optional.empty();
        }
        if (answer == null) {
            throw failure();
        }
        return Optional.of(Trial.parse(answer));
    }

    /** Runs seed 1, then further seeds while the next should fit in the budget. A run past the limit ends that. */
    public List<Trial> repeat(int mostSeeds, double budget, double limit) throws IOException {
        List<Trial> trials = new ArrayList<>();
        double spent = 0;
        for (int seed = 1; seed <= mostSeeds && (seed == 1 || spent + spent / trials.size() <= budget); seed++) {
            Optional<Trial> trial = run(seed, limit);
            if (trial.isEmpty()) {
                break;
            }
            trials.add(trial.get());
            spent += trial.get().seconds();
        }
        return trials;
    }

    /** Waits for the end, so that it disturbs no later measurement. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private InputException failure() {
        return new InputException("This ended without an answer: " + String.join(" ", command));
    }
}
