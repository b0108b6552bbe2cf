package org.ramseycommunities.workspace.meta;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.engine.meta.Susceptibility;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.report.ChartStyle;

/** A matrix chi on a logarithmic scale. Where several entries share a pixel, it shows the largest. */
public final class HeatMap extends Drawing {
    private static final int MOST_DECADES = 5;
    private static final int SHADES = 128;
    private static final int LABEL_LENGTH = 12;
    private static final int BAND = 6;
    private static final int LEGEND_WIDTH = 78;
    private static final int MARGIN = 8;
    private static final Font LABEL_FONT = ChartStyle.font().deriveFont(11f);

    private final MetaResult result;
    private final Susceptibility chi;
    private final String symbol;
    private final int selected;
    private final double lowestLog;
    private final double highestLog;
    private final int labelWidth;
    private final Color[] shades = new Color[SHADES];

    /** The result's own chi. {@code selected} may be {@link MetaResult#NONE}. */
    public HeatMap(MetaResult result, int selected) {
        this(result, result.chi(), Figure.SUSCEPTIBILITY.label(), selected);
    }

    /** Any matrix between the result's communities, under its own symbol. */
    public HeatMap(MetaResult result, Susceptibility chi, String symbol, int selected) {
        this.result = result;
        this.chi = chi;
        this.symbol = symbol;
        this.selected = selected;
        double largest = 1e-300;
        double smallest = Double.MAX_VALUE;
        for (int row = 0; row < result.count(); row++) {
            for (int column = 0; column <= row; column++) {
                // Communities come by falling size, so this entry is the larger of the two of its pair.
                double value = chi.chi(row, column);
                largest = Math.max(largest, value);
                smallest = value > 0 ? Math.min(smallest, value) : smallest;
            }
        }
        highestLog = smallest > largest ? 0 : Math.log10(largest);
        lowestLog = Math.max(highestLog - MOST_DECADES, Math.min(highestLog - 2, Math.log10(smallest)));
        FontRenderContext context = new FontRenderContext(null, true, false);
        labelWidth = 2 + (int) IntStream.range(0, result.count()).mapToObj(this::label)
                .sorted(Comparator.comparingInt(String::length).reversed()).limit(20)
                .mapToDouble(label -> LABEL_FONT.getStringBounds(label, context).getWidth()).max().orElse(0);
        Color far = new Color(ChartStyle.isDark() ? 0xE4F2FF : 0x0A2454);
        Arrays.setAll(shades, shade -> 3 * shade < 2 * SHADES
                ? ChartStyle.blend(ChartStyle.background(), ChartStyle.accent(), 0.07 + 1.39 * shade / SHADES)
                : ChartStyle.blend(ChartStyle.accent(), far, 3.0 * shade / SHADES - 2));
    }

    @Override
    public Rectangle area(Dimension size) {
        int edge = MARGIN + labelWidth + 2 * BAND;
        int side = Math.max(1, Math.min(size.width - edge - LEGEND_WIDTH, size.height - edge - MARGIN));
        return new Rectangle(edge + Math.max(0, size.width - edge - LEGEND_WIDTH - side) / 2,
                edge + Math.max(0, size.height - edge - MARGIN - side) / 2, side, side);
    }

    @Override
    public Optional<Spot> spotAt(Point point, Dimension size, Viewport viewport) {
        if (!area(size).contains(point)) {
            return Optional.empty();
        }
        Rectangle2D whole = viewport.stretch(area(size));
        int row = index(point.y - whole.getY(), whole);
        int column = index(point.x - whole.getX(), whole);
        return Optional.of(new Spot(row, result.name(row).brief(40) + " responding to " + result.name(column).brief(40),
                symbol + " = " + Sheet.text(chi.chi(row, column)),
                Figure.COMMUNICATION_TIME.label() + " = " + Sheet.text(MetaTables.time(chi, row, column))));
    }

    @Override
    void paint(Graphics2D graphics, Dimension size, Viewport viewport) {
        Rectangle area = area(size);
        Rectangle2D whole = viewport.stretch(area);
        graphics.drawImage(cells(area, whole, graphics.getTransform().getScaleX()), area.x, area.y, area.width,
                area.height, null);
        graphics.setFont(LABEL_FONT);
        paintLegend(graphics, area);
        paintAxis((Graphics2D) graphics.create(area.x - labelWidth - 2 * BAND, area.y, labelWidth + 2 * BAND,
                area.height), whole.getY() - area.y, whole, true);
        Graphics2D above = (Graphics2D) graphics.create();
        above.translate(area.x, area.y);
        above.rotate(-Math.PI / 2);
        above.clipRect(0, 0, labelWidth + 2 * BAND, area.width);
        paintAxis(above, whole.getX() - area.x, whole, false);
        if (selected != MetaResult.NONE) {
            double cell = whole.getHeight() / result.count();
            graphics.clip(area);
            graphics.setColor(new Color(0xF28E1C));
            graphics.setStroke(new BasicStroke(2));
            graphics.draw(new Rectangle2D.Double(area.x + 1, whole.getY() + selected * cell, area.width - 2, cell));
        }
    }

    private BufferedImage cells(Rectangle area, Rectangle2D whole, double scale) {
        int side = (int) Math.ceil(area.width * scale);
        int[] rows = new int[side + 1];
        int[] columns = new int[side + 1];
        Arrays.setAll(rows, pixel -> index(area.y - whole.getY() + pixel / scale, whole));
        Arrays.setAll(columns, pixel -> index(area.x - whole.getX() + pixel / scale, whole));
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        int empty = ChartStyle.background().getRGB();
        int[] line = new int[side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side && !repeats(rows, y); x++) {
                if (repeats(columns, x)) {
                    line[x] = line[x - 1];
                } else {
                    double value = largest(rows[y], rows[y + 1], columns[x], columns[x + 1]);
                    line[x] = value == 0 ? empty : shade(Math.log10(value)).getRGB();
                }
            }
            image.getRaster().setDataElements(0, y, side, 1, line);
        }
        return image;
    }

    /** Whether a pixel shows the same single entry as the one before it. */
    private static boolean repeats(int[] starts, int pixel) {
        return pixel > 0 && starts[pixel - 1] == starts[pixel] && starts[pixel + 1] <= starts[pixel] + 1;
    }

    private double largest(int firstRow, int endRow, int firstColumn, int endColumn) {
        double largest = 0;
        for (int row = firstRow; row == firstRow || row < endRow; row++) {
            for (int column = firstColumn; column == firstColumn || column < endColumn; column++) {
                largest = Math.max(largest, chi.chi(row, column));
            }
        }
        return largest;
    }

    /** Colours and names down a strip that has the matrix on its right, or else on its left. */
    private void paintAxis(Graphics2D strip, double start, Rectangle2D whole, boolean matrixOnRight) {
        double cell = whole.getHeight() / result.count();
        FontMetrics metrics = strip.getFontMetrics();
        int step = (int) Math.ceil(metrics.getHeight() / cell);
        int length = strip.getClipBounds().height;
        for (int community = index(-start, whole); community <= index(length - start, whole); community++) {
            double top = start + community * cell;
            strip.setColor(result.name(community).colour());
            strip.fill(new Rectangle2D.Double(matrixOnRight ? labelWidth + BAND - 2 : 2, top, BAND, cell));
            double middle = (Math.max(0, top) + Math.min(length, top + cell)) / 2;
            if (community % step == 0 && middle > 4 && middle < length - 4) {
                String label = label(community);
                strip.setColor(ChartStyle.text());
                strip.drawString(label, matrixOnRight ? labelWidth - metrics.stringWidth(label) : 2 * BAND,
                        (int) middle + 4);
            }
        }
        strip.dispose();
    }

    private void paintLegend(Graphics2D graphics, Rectangle area) {
        int left = area.x + area.width + 12;
        int height = Math.min(area.height, 220);
        double decades = highestLog - lowestLog;
        for (int y = 0; y < height; y++) {
            graphics.setColor(shade(highestLog - decades * y / height));
            graphics.fillRect(left, area.y + y, 12, 1);
        }
        graphics.setColor(ChartStyle.text());
        graphics.drawString(symbol, left + 3, area.y - 9);
        for (int decade = (int) Math.ceil(lowestLog); decade <= highestLog; decade++) {
            graphics.drawString(Math.abs(decade) > 4 ? "1e" + decade : Numbers.brief(Math.pow(10, decade)), left + 17,
                    area.y + 4 + (int) (height * (highestLog - decade) / decades));
        }
    }

    private Color shade(double log) {
        int shade = (int) (SHADES * (log - lowestLog) / (highestLog - lowestLog));
        return shades[Math.max(0, Math.min(SHADES - 1, shade))];
    }

    private int index(double offset, Rectangle2D whole) {
        return Math.max(0, Math.min(result.count() - 1, (int) (offset / whole.getWidth() * result.count())));
    }

    private String label(int community) {
        return result.name(community).brief(LABEL_LENGTH);
    }
}
