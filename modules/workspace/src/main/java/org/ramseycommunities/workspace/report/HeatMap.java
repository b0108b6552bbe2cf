package org.ramseycommunities.workspace.report;

import java.awt.Color;
import java.util.function.IntFunction;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.PaintScale;
import org.jfree.chart.renderer.xy.XYBlockRenderer;
import org.jfree.chart.title.PaintScaleLegend;
import org.jfree.data.Range;
import org.jfree.data.xy.DefaultXYZDataset;
import org.jfree.ui.RectangleEdge;
import org.jfree.ui.RectangleInsets;

/** A grid of cells, the first row on top, shaded by logarithms, with its scale beside it. */
final class HeatMap {
    private final double[][] cells;
    private final Shades shades;
    private final JFreeChart chart;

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
        public Color getPaint(double log) {
            if (log == Double.NEGATIVE_INFINITY) {
                return ChartStyle.background();
            }
            double share = (range.constrain(log) - range.getLowerBound()) / range.getLength();
            return share < 0.5 ? ChartStyle.blend(faint, middle, 2 * share)
                    : ChartStyle.blend(middle, strong, 2 * share - 1);
        }
    }

    /** {@code cells} holds three arrays: each cell's column, its row, and its logarithm. */
    HeatMap(double[][] cells, ValueAxis across, ValueAxis down, NumberAxis scale) {
        this.cells = cells;
        shades = new Shades(scale.getRange());
        DefaultXYZDataset dataset = new DefaultXYZDataset();
        dataset.addSeries("Cells", cells);
        XYBlockRenderer renderer = new XYBlockRenderer();
        renderer.setPaintScale(shades);
        down.setInverted(true);
        XYPlot plot = new XYPlot(dataset, across, down, renderer);
        chart = ChartStyle.chart(plot);
        plot.setRangeGridlinesVisible(false);
        chart.setAntiAlias(false);
        chart.addSubtitle(legend(shades, scale));
    }

    JFreeChart chart() {
        return chart;
    }

    /** Writes in each cell the text for its index. */
    void label(IntFunction<String> texts) {
        for (int cell = 0; cell < cells[0].length; cell++) {
            chart.getXYPlot().addAnnotation(ChartStyle.note(texts.apply(cell), cells[0][cell], cells[1][cell],
                    ChartStyle.inkOn(shades.getPaint(cells[2][cell]))), false);
        }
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
