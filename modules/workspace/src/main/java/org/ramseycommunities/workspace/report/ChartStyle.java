package org.ramseycommunities.workspace.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.function.DoubleFunction;
import javax.swing.UIManager;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.ui.RectangleInsets;
import org.ramseycommunities.workspace.Numbers;

/**
 * The look of all our charts, in the colours of Gephi's light or dark theme. A chart paints its own background, so one
 * saved under one theme can still be read under the other.
 */
public final class ChartStyle {
    private ChartStyle() {
    }

    public static Color background() {
        return new Color(UIManager.getColor("Panel.background").getRGB());
    }

    public static Color text() {
        return new Color(UIManager.getColor("Label.foreground").getRGB());
    }

    public static boolean isDark() {
        return background().getGreen() < 128;
    }

    /** The colour of a chart's one series. */
    public static Color accent() {
        return new Color(isDark() ? 0x6CB2F7 : 0x2F7ED8);
    }

    public static Font font() {
        return new Font(UIManager.getFont("Label.font").getFamily(), Font.PLAIN, 12);
    }

    /** The colour that lies a share of the way from one to another. */
    public static Color blend(Color from, Color to, double share) {
        return new Color((int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
                (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
                (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
    }

    /** An axis with ticks at whole numbers. */
    public static NumberAxis wholeAxis(String label) {
        NumberAxis axis = new NumberAxis(label);
        axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
        axis.setNumberFormatOverride(format(value -> Numbers.whole(Math.round(value))));
        return axis;
    }

    /** An axis for logarithms to base 10. It covers whole decades, and is labelled with the values themselves. */
    public static NumberAxis decadeAxis(String label, double lowestLog, double highestLog) {
        NumberAxis axis = wholeAxis(label);
        axis.setRange(Math.floor(lowestLog), Math.max(Math.ceil(highestLog), Math.floor(lowestLog) + 1));
        axis.setNumberFormatOverride(format(log -> Numbers.brief(Math.pow(10, log))));
        return axis;
    }

    /** Tick labels from a function. */
    public static NumberFormat format(DoubleFunction<String> label) {
        return new NumberFormat() {
            private static final long serialVersionUID = 1L;

            @Override
            public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
                return out.append(label.apply(value));
            }

            @Override
            public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
                return out.append(label.apply(value));
            }

            @Override
            public Number parse(String text, ParsePosition position) {
                return null;
            }
        };
    }

    /** A chart of the plot in this style, without title or legend. */
    public static JFreeChart chart(XYPlot plot) {
        Color grid = blend(background(), text(), 0.15);
        plot.setBackgroundPaint(background());
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(grid);
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.setDomainGridlinePaint(grid);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        style(plot.getDomainAxis());
        style(plot.getRangeAxis());
        JFreeChart chart = new JFreeChart(null, font(), plot, false);
        chart.setBackgroundPaint(background());
        chart.setTextAntiAlias(true);
        chart.setPadding(new RectangleInsets(4, 0, 0, 8));
        return chart;
    }

    public static void style(Axis axis) {
        Color line = blend(background(), text(), 0.45);
        axis.setLabelFont(font());
        axis.setTickLabelFont(font().deriveFont(11f));
        axis.setLabelPaint(text());
        axis.setTickLabelPaint(text());
        axis.setAxisLinePaint(line);
        axis.setTickMarkPaint(line);
    }

    public static BufferedImage image(JFreeChart chart, int width, int height) {
        return chart.createBufferedImage(width, height, BufferedImage.TYPE_INT_RGB, null);
    }
}
