package org.ramseycommunities.workspace.report;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.GroupTotals;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.workspace.Numbers;

/** A row for each of the largest communities, and one for all the rest. */
final class CommunityTable {
    /** Swing lays a report out on its own thread, so a long table would freeze Gephi. */
    static final int MOST_ROWS = 100;
    private static final int HUBS = 3;
    private static final int LONGEST_NAME = 18;

    private CommunityTable() {
    }

    static HtmlTable of(Detection detection, IntFunction<String> names, Color[] colours) {
        Partition partition = detection.partition();
        int shown = Math.min(partition.groupCount(), MOST_ROWS);
        List<List<Integer>> hubs = hubs(detection.graph(), partition, shown);
        HtmlTable table = new HtmlTable("lrrrrrl")
                .header("Community", "Nodes", "Share", "Inside", "By chance", "Outside", "Best-linked nodes");
        for (int group = 0; group < shown; group++) {
            String hubNames = hubs.get(group).stream().map(node -> Words.brief(names.apply(node), LONGEST_NAME))
                    .collect(Collectors.joining(", "));
            table.row(colours[group], cells(detection, String.valueOf(group), group, group + 1, hubNames));
        }
        if (shown < partition.groupCount()) {
            String label = Numbers.whole(partition.groupCount() - shown) + " more";
            table.total(cells(detection, label, shown, partition.groupCount(), ""));
        }
        return table;
    }

    private static String[] cells(Detection detection, String label, int from, int to, String hubNames) {
        GroupTotals totals = detection.totals();
        double nodes = sum(detection.partition()::size, from, to);
        return new String[] {label, Numbers.brief(nodes), Numbers.percent(nodes / detection.partition().nodeCount()),
            Numbers.brief(sum(totals::inside, from, to)), Numbers.fixed(sum(totals::expectedInside, from, to), 1),
            Numbers.brief(sum(totals::outside, from, to)), hubNames};
    }

    private static double sum(IntToDoubleFunction value, int from, int to) {
        return IntStream.range(from, to).mapToDouble(value).sum();
    }

    /** Each group's nodes of highest degree, highest first. */
    private static List<List<Integer>> hubs(Graph graph, Partition partition, int shown) {
        List<List<Integer>> hubs =
                IntStream.range(0, shown).mapToObj(group -> new ArrayList<Integer>()).collect(Collectors.toList());
        double[] degrees = new double[graph.nodeCount()];
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (partition.groupOf(node) < shown) {
                degrees[node] = graph.outStrength(node) + graph.inStrength(node);
                List<Integer> best = hubs.get(partition.groupOf(node));
                int place = best.size();
                while (place > 0 && degrees[best.get(place - 1)] < degrees[node]) {
                    place--;
                }
                best.add(place, node);
                if (best.size() > HUBS) {
                    best.remove(HUBS);
                }
            }
        }
        return hubs;
    }
}
