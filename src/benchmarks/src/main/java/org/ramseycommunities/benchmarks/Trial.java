package org.ramseycommunities.benchmarks;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;

/** One timed search, ours or a peer's. */
public final class Trial {
    private final double seconds;
    private final double score;
    private final int[] groups;

    /**
     * {@code score} is the searcher's own, or NaN if that is not comparable. {@code groups} holds every node's group,
     * level after level from the finest.
     */
    public Trial(double seconds, double score, int[] groups) {
        this.seconds = seconds;
        this.score = score;
        this.groups = groups;
    }

    static Trial of(Detection detection) {
        Hierarchy levels = detection.hierarchy();
        return new Trial(detection.seconds(), detection.score().total(), IntStream.range(0, levels.levelCount())
                .flatMap(level -> Arrays.stream(levels.level(level).toArray())).toArray());
    }

    static Trial parse(String line) {
        String[] words = line.strip().split(" ");
        return new Trial(Double.parseDouble(words[0]), Double.parseDouble(words[1]),
                Arrays.stream(words, 2, words.length).mapToInt(Integer::parseInt).toArray());
    }

    /** NaN if there are none. */
    public static double median(Collection<Trial> trials, ToDoubleFunction<Trial> figure) {
        return new Median().evaluate(trials.stream().mapToDouble(figure).toArray());
    }

    public double seconds() {
        return seconds;
    }

    public double score() {
        return score;
    }

    public Hierarchy levels(int nodeCount) {
        return Hierarchy.of(IntStream.range(0, groups.length / nodeCount)
                .mapToObj(level -> Partition.of(Arrays.copyOfRange(groups, level * nodeCount, (level + 1) * nodeCount)))
                .collect(Collectors.toList()));
    }

    String toLine() {
        return seconds + " " + score + " "
                + Arrays.stream(groups).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    }
}
