package org.ramseycommunities.workspace.report;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;

/** A heat map of how densely each pair of the largest groups is linked, on a logarithmic scale. */
public final class BlockMatrixChart {
    /** More cells than this a side are too small to read. */
    public static final int MOST_GROUPS = 60;

    private BlockMatrixChart() {
    }

    public static JFreeChart of(Graph graph, Partition partition) {
        double[][] densities = densities(graph, partition);
        int shown = densities.length;
        double[][] cells = new double[3][shown * shown];
        for (int cell = 0; cell < shown * shown; cell++) {
            cells[0][cell] = cell % shown;
            cells[1][cell] = cell / shown;
            cells[2][cell] = Math.log10(densities[cell / shown][cell % shown]);
        }
        DoubleSummaryStatistics logs = Arrays.stream(cells[2]).filter(Double::isFinite).summaryStatistics();
        NumberAxis scale = ChartStyle.decadeAxis((graph.isWeighted() ? "Weight" : "Edges") + " per pair of nodes",
                logs.getCount() == 0 ? -1 : Math.min(logs.getMin(), Math.ceil(logs.getMax()) - 1),
                logs.getCount() == 0 ? 0 : logs.getMax());
        return new HeatMap(cells, groupAxis(graph.isDirected() ? "To community" : "Community", shown),
                groupAxis(graph.isDirected() ? "From community" : "Community", shown), scale).chart();
    }

    /** The weight from each group to each, over the number of pairs of nodes that could carry it. */
    static double[][] densities(Graph graph, Partition partition) {
        int shown = Math.min(partition.groupCount(), MOST_GROUPS);
        double[][] densities = new double[shown][shown];
        graph.forEachEdge((source, target, weight) -> {
            int from = partition.groupOf(source);
            int to = partition.groupOf(target);
            if (from < shown && to < shown && source != target) {
                double share = weight / partition.size(from) / (partition.size(to) - (from == to ? 1 : 0));
                densities[from][to] += share;
                densities[to][from] += graph.isDirected() ? 0 : share;
            }
        });
        return densities;
    }

    private static NumberAxis groupAxis(String label, int shown) {
        NumberAxis axis = ChartStyle.wholeAxis(label);
        axis.setRange(-0.5, shown - 0.5);
        return axis;
    }
}
