package org.ramseycommunities.cli.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ramseycommunities.cli.options.DescribedOptions;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.report.DetectionReport;

/** What {@code detect} and {@code score} print. */
public final class DetectionResult {
    private static final int MOST_COUNTS_SHOWN = 12;

    private DetectionResult() {
    }

    public static Result found(Snapshot nodes, Detection detection) {
        return describe(detection, new DetectionReport(nodes, detection).headline(), detection.remarks());
    }

    /** Leaves out the report's headline and the method's remarks, which speak of what a search found. */
    public static Result given(Detection detection) {
        int groups = detection.partition().groupCount();
        String amount = (Numbers.brief(Math.abs(detection.gain())) + " " + detection.score().measure().unit()).strip();
        return describe(detection, groups <= 1 ? "The partition is one group." : "The " + Numbers.whole(groups)
                + " groups score " + amount + (detection.gain() > 0 ? " better" : " worse") + " than one group.",
                List.of());
    }

    private static Result describe(Detection detection, String headline, List<String> remarks) {
        Graph graph = detection.graph();
        Score score = detection.score();
        Partition partition = detection.partition();
        int[] sizes = IntStream.range(0, partition.groupCount()).map(partition::size).toArray();
        int[] levels = IntStream.range(0, detection.hierarchy().levelCount())
                .map(level -> detection.hierarchy().level(level).groupCount()).toArray();
        Map<String, Double> terms = new LinkedHashMap<>();
        score.terms().forEach(term -> terms.put(term.name(), term.value()));
        Result result = new Result().put("method", detection.detector().id()).put("nodes", graph.nodeCount())
                .put("edges", graph.edgeCount()).put("directed", graph.isDirected()).put("weighted", graph.isWeighted())
                .put("communities", partition.groupCount()).put("score", score.total())
                .put("oneGroupScore", detection.oneGroupScore().total()).put("modularity", detection.modularity())
                .put("seconds", detection.seconds()).put("measure", score.measure().label())
                .put("unit", score.measure().unit()).put("terms", terms).put("dense", detection.isDense())
                .put("sizes", sizes).put("levels", levels).put("seed", detection.seed())
                .put("settings", DescribedOptions.texts(detection.detector(), detection.settings()))
                .put("edgeNotes", detection.edgeNotes()).put("remarks", remarks);
        result.line("%s", headline);
        remarks.forEach(remark -> result.line("%s", remark));
        result.table(termRows(detection)).line("");
        if (sizes.length > 1) {
            result.line("Sizes: %s", firstOf(sizes));
        }
        if (levels.length > 1) {
            result.line("Groups by level: %s", firstOf(levels));
        }
        return result.line("Modularity: %s.", Numbers.fixed(detection.modularity(), 3))
                .line("%s and %s. %s", Numbers.count(graph.nodeCount(), "node"),
                        Numbers.count(graph.edgeCount(), "edge"), String.join(" ", detection.edgeNotes()))
                .line("%s, seed %d, %.3f s.", detection.detector().name(), detection.seed(), detection.seconds());
    }

    private static String firstOf(int[] counts) {
        return IntStream.of(counts).limit(MOST_COUNTS_SHOWN).mapToObj(String::valueOf)
                .collect(Collectors.joining(", ", "", counts.length > MOST_COUNTS_SHOWN ? ", ..." : "."));
    }

    private static List<List<String>> termRows(Detection detection) {
        Score score = detection.score();
        String unit = score.measure().unit();
        int decimals = score.measure() == Score.Measure.DESCRIPTION_LENGTH ? 2 : 5;
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Term", unit.isEmpty() ? score.measure().label() : unit));
        score.terms().forEach(term -> rows.add(List.of(term.name(), Numbers.fixed(term.value(), decimals))));
        rows.add(List.of("Total", Numbers.fixed(score.total(), decimals)));
        rows.add(List.of("One group", Numbers.fixed(detection.oneGroupScore().total(), decimals)));
        return rows;
    }
}
