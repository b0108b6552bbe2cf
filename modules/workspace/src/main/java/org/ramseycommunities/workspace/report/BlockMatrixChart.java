package org.ramseycommunities.workspace.report;

import java.awt.Color;
import java.awt.Paint;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYZDataset;
import org.jfree.ui.RectangleEdge;
import org.jfree.ui.RectangleInsets;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;

/** A heat map of how densely each pair of the largest groups is linked, on a logarithmic scale. */
public final class BlockMatrixChart {
    /** More cells than this a side are too small to read. */
    public static final int MOST_GROUPS = 60;

    private BlockMatrixChart() {
    }

    /** Runs from next to the background, through blue, to the far end of the theme's range. */
    private static final class Shades implements PaintScale {
        private final Color faint = ChartStyle.blend(ChartStyle.background(), ChartStyle.accent(), 0.12);
        private final Color middle = new Color(ChartStyle.isDark() ? 0x3C86D0 : 0x5C9FE4);
        private final Color strong = new Color(ChartStyle.isDark() ? 0xE4F2FF : 0x0A2454);
        private final Range range;

        Shades(Range range) {
            this.range = range;
        }

        @Override
        public double getLowerBound() {
            return range.getLowerBound();
        }

        @Override
        public double getUpperBound() {
            return range.getUpperBound();
        }

        @Override
        public Paint getPaint(double log) {
            if (log == Double.NEGATIVE_INFINITY) {
                return ChartStyle.background();
            }
            double share = (range.constrain(log) - range.getLowerBound()) / range.getLength();
            return share < 0.5 ? ChartStyle.blend(faint, middle, 2 * share)
                    : ChartStyle.blend(middle, strong, 2 * share - 1);
        }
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
        DefaultXYZDataset dataset = new DefaultXYZDataset();
        dataset.addSeries("Density", cells);
        XYBlockRenderer renderer = new XYBlockRenderer();
        renderer.setPaintScale(new Shades(scale.getRange()));
        XYPlot plot = new XYPlot(dataset, groupAxis(graph.isDirected() ? "To community" : "Community", shown),
                groupAxis(graph.isDirected() ? "From community" : "Community", shown), renderer);
        plot.getRangeAxis().setInverted(true);
        JFreeChart chart = ChartStyle.chart(plot);
        plot.setRangeGridlinesVisible(false);
        chart.setAntiAlias(false);
        chart.addSubtitle(legend(renderer.getPaintScale(), scale));
        return chart;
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

    private static PaintScaleLegend legend(PaintScale shades, NumberAxis scale) {
        ChartStyle.style(scale);
        PaintScaleLegend legend = new PaintScaleLegend(shades, scale);
        legend.setPosition(RectangleEdge.RIGHT);
        legend.setAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        legend.setBackgroundPaint(ChartStyle.background());
        legend.setMargin(new RectangleInsets(8, 12, 44, 0));
        legend.setStripWidth(12);
        return legend;
    }
}
