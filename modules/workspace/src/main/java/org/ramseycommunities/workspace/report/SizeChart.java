package org.ramseycommunities.workspace.report;

import java.awt.BasicStroke;
import java.awt.Color;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYBarDataset;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.ramseycommunities.engine.graph.Partition;

/** The sizes of the groups: a bar in each group's colour or, for too many to draw, size against rank. */
public final class SizeChart {
    private static final int MOST_BARS = 200;

    private SizeChart() {
    }

    public static JFreeChart of(Partition partition, Color[] colours) {
        return ChartStyle.chart(partition.groupCount() <= MOST_BARS ? bars(partition, colours) : ranks(partition));
    }

    private static XYPlot bars(Partition partition, Color[] colours) {
        XYSeries sizes = new XYSeries("Nodes");
        for (int group = 0; group < partition.groupCount(); group++) {
            sizes.add(group, partition.size(group));
        }
        NumberAxis groups = ChartStyle.wholeAxis("Community");
        groups.setRange(-0.6, partition.groupCount() - 0.4);
        return new XYPlot(new XYBarDataset(new XYSeriesCollection(sizes), 0.8), groups, ChartStyle.wholeAxis("Nodes"),
                ChartStyle.bars(group -> colours[group]));
    }

    private static XYPlot ranks(Partition partition) {
        int last = partition.groupCount() - 1;
        XYSeries sizes = new XYSeries("Nodes");
        for (int group = 0; group <= last; group++) {
            // Inside a run of equal sizes a point adds nothing.
            if (group == 0 || group == last || partition.size(group - 1) != partition.size(group + 1)) {
                sizes.add(Math.log10(group + 1), Math.log10(partition.size(group)));
            }
        }
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setSeriesPaint(0, ChartStyle.accent());
        renderer.setSeriesStroke(0, new BasicStroke(2));
        NumberAxis ranks = ChartStyle.decadeAxis("Rank by size", 0, 1);
        ranks.setUpperBound(Math.log10(last + 1) + 0.05);
        NumberAxis nodes = ChartStyle.decadeAxis("Nodes", 0, Math.log10(partition.size(0)));
        nodes.setLowerBound(-0.1);
        return new XYPlot(new XYSeriesCollection(sizes), ranks, nodes, renderer);
    }
}
