package org.ramseycommunities.benchmarks;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;

/** A peer that takes one small graph after another in the same process. {@code ramsey_peer.py} has the protocol. */
final class RamseyPeer implements AutoCloseable {
    private final Process process;
    private final Scanner answers;
    private final PrintWriter requests;
    private double seconds;

    RamseyPeer(Bench bench, Detector method) throws IOException {
        List<String> command = new ArrayList<>(bench.python("ramsey_peer.py"));
        command.add(method.id());
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("OMP_NUM_THREADS", "1");
        process = builder.start();
        answers = new Scanner(process.getInputStream(), StandardCharsets.UTF_8);
        requests = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
    }

    /** Fits the graph fully. */
    boolean findsCommunities(EdgeList edges, int seed) {
        double[] answer = ask(edges, seed, new int[0]);
        seconds += answer[0];
        return answer[1] > 1;
    }

    /** The time of all fits so far, without that of handing over the graphs. */
    double seconds() {
        return seconds;
    }

    /** By how much the groups beat one group in the peer's own score. */
    double gain(EdgeList edges, Partition groups) {
        double[] answer = ask(edges, 1, groups.toArray());
        return answer[1] - answer[0];
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private double[] ask(EdgeList edges, int seed, int[] groups) {
        IntStream ends = IntStream.range(0, edges.size())
                .flatMap(edge -> IntStream.of(edges.source(edge), edges.target(edge)));
        requests.println(Stream.of(IntStream.of(seed, edges.nodeCount(), edges.size()), ends, IntStream.of(groups))
                .flatMap(part -> part.mapToObj(String::valueOf)).collect(Collectors.joining(" ")));
        if (!answers.hasNextLine()) {
            throw new InputException("The peer ended without an answer. Does --python have graph-tool and Infomap?");
        }
        return Arrays.stream(answers.nextLine().split(" ")).mapToDouble(Double::parseDouble).toArray();
    }
}
