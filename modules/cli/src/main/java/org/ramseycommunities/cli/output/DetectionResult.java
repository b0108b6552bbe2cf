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
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.report.Branch;
import org.ramseycommunities.workspace.report.DetectionReport;
import org.ramseycommunities.workspace.report.Scores;

/** What {@code detect} and {@code score} print. */
public final class DetectionResult {
    private static final int MOST_COUNTS_SHOWN = 12;
    private static final int MOST_BRANCHES = 30;

    private DetectionResult() {
    }

    public static Result found(Detection detection) {
        return describe(detection, DetectionReport.headline(detection), detection.remarks());
    }

    /** Leaves out the report's headline and the method's remarks, which speak of what a search found. */
    public static Result given(Detection detection) {
        int groups = detection.partition().groupCount();
        String amount = Scores.amount(detection.score().measure(), Math.abs(detection.gain()));
        return describe(detection, groups <= 1 ? "The partition is one group." : "The " + Numbers.whole(groups)
                + " groups score " + amount + (detection.gain() > 0 ? " better" : " worse") + " than one group.",
                List.of());
    }

    /** Ends a result with what every command that runs a detector says: the graph, the method, the seed and time. */
    public static Result addRun(Result result, Detection detection, List<String> edgeNotes, double seconds) {
        Graph graph = detection.graph();
        Score.Measure measure = detection.score().measure();
        return result.put("method", detection.detector().id()).put("nodes", graph.nodeCount())
                .put("edges", graph.edgeCount()).put("directed", graph.isDirected()).put("weighted", graph.isWeighted())
                .put("communities", detection.partition().groupCount()).put("seconds", seconds)
                .put("measure", measure.label()).put("unit", measure.unit()).put("seed", detection.seed())
                .put("settings", DescribedOptions.texts(detection.detector(), detection.settings()))
                .put("edgeNotes", edgeNotes)
                .line("%s and %s. %s", Numbers.count(graph.nodeCount(), "node"),
                        Numbers.count(graph.edgeCount(), "edge"), String.join(" ", edgeNotes))
                .line("%s, seed %d, %.3f s.", detection.detector().name(), detection.seed(), seconds);
    }

    private static Result describe(Detection detection, String headline, List<String> remarks) {
        Score score = detection.score();
        int[] sizes = sizes(detection.partition());
        Map<String, Double> terms = new LinkedHashMap<>();
        score.terms().forEach(term -> terms.put(term.name(), term.value()));
        Result result = new Result().put("score", score.total()).put("oneGroupScore", detection.oneGroupScore().total())
                .put("modularity", detection.modularity()).put("terms", terms).put("dense", detection.isDense())
                .put("sizes", sizes).put("remarks", remarks).line("%s", headline);
        remarks.forEach(remark -> result.line("%s", remark));
        result.table(termRows(detection)).line("");
        addLevels(result, detection.hierarchy());
        if (sizes.length > 1) {
            result.line("Sizes: %s", firstOf(sizes));
        }
        result.line("Modularity: %s.", Numbers.fixed(detection.modularity(), 3));
        return addRun(result, detection, detection.edgeNotes(), detection.seconds());
    }

    private static void addLevels(Result result, Hierarchy hierarchy) {
        int top = hierarchy.levelCount() - 1;
        int[] counts = IntStream.rangeClosed(0, top).map(level -> hierarchy.level(level).groupCount()).toArray();
        result.put("levels", counts).put("parents", IntStream.range(0, top).mapToObj(level ->
                IntStream.range(0, counts[level]).map(group -> hierarchy.parent(level, group)).toArray()).toArray());
        if (top == 0) {
            return;
        }
        for (Branch branch : Branch.outline(hierarchy, MOST_BRANCHES)) {
            result.line("%s%s: %s in %s", "  ".repeat(1 + top - branch.level()), branch.title(),
                    Numbers.count(branch.size(), "node"), branch.contents());
        }
        if (counts[top] > MOST_BRANCHES) {
            result.line("  and %s", Numbers.count(counts[top] - MOST_BRANCHES, "smaller group"));
        }
        result.line("").line("Groups by level: %s", firstOf(counts));
        for (int level = top; level > 0; level--) {
            result.line("Sizes at level %d: %s", level, firstOf(sizes(hierarchy.level(level))));
        }
    }

    private static int[] sizes(Partition partition) {
        return IntStream.range(0, partition.groupCount()).map(partition::size).toArray();
    }

    private static String firstOf(int[] counts) {
        return IntStream.of(counts).limit(MOST_COUNTS_SHOWN).mapToObj(String::valueOf)
                .collect(Collectors.joining(", ", "", counts.length > MOST_COUNTS_SHOWN ? ", ..." : "."));
    }

    private static List<List<String>> termRows(Detection detection) {
        Score score = detection.score();
        String unit = score.measure().unit();
        int decimals = score.measure().decimals();
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Term", unit.isEmpty() ? score.measure().label() : unit));
        score.terms().forEach(term -> rows.add(List.of(term.name(), Numbers.fixed(term.value(), decimals))));
        rows.add(List.of("Total", Numbers.fixed(score.total(), decimals)));
        rows.add(List.of("One group", Numbers.fixed(detection.oneGroupScore().total(), decimals)));
        return rows;
    }
}
