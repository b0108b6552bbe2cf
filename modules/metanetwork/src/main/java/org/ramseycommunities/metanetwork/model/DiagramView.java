package org.ramseycommunities.metanetwork.model;

import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridBagLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.ramseycommunities.engine.meta.Numbers;
import org.ramseycommunities.engine.meta.solve.PhaseDiagram;
import org.ramseycommunities.ui.Labels;
import org.ramseycommunities.workspace.phases.PhaseFigure;
import org.ramseycommunities.workspace.report.ChartStyle;

/**
 * The charts, with a line at the chosen temperature that the mouse moves. Hundreds of dashed branches are slow to draw,
 * so they are drawn into a picture in the background.
 */
final class DiagramView {
    private static final Dimension SMALLEST = new Dimension(260, 200);
    private static final int MESSAGE_WIDTH = 240;

    private final Job drawing = new Job(this::showMessage);
    private final JPanel canvas = new JPanel(new GridBagLayout()) {
        private static final long serialVersionUID = 1L;

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (picture != null) {
                picture.paint((Graphics2D) graphics);
            }
        }
    };
    private PhaseDiagram diagram;
    private OptionalInt community = OptionalInt.empty();
    private Picture picture;
    private double temperature;

    private final class Picture {
        private final PhaseDiagram source;
        private final Dimension size;
        private final BufferedImage image;
        private final List<Rectangle2D> charts;

        Picture(PhaseDiagram source, OptionalInt shown, Dimension size, double scale) {
            this.source = source;
            this.size = size;
            image = new BufferedImage((int) Math.ceil(size.width * scale), (int) Math.ceil(size.height * scale),
                    BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            graphics.scale(scale, scale);
            charts = new PhaseFigure(source, shown).draw(graphics, size.width, size.height);
            graphics.dispose();
        }

        void paint(Graphics2D graphics) {
            graphics.drawImage(image, 0, 0, size.width, size.height, null);
            double share = (temperature - source.lowestTemperature()) / span();
            if (share >= 0 && share <= 1) {
                Graphics2D pen = (Graphics2D) graphics.create();
                pen.setColor(ChartStyle.accent());
                pen.setStroke(new BasicStroke(1));
                for (Rectangle2D chart : charts) {
                    int x = (int) Math.round(chart.getX() + share * chart.getWidth());
                    int bottom = (int) chart.getMaxY();
                    pen.draw(new Line2D.Double(x, chart.getY(), x, bottom));
                    pen.fillPolygon(new int[] {x - 5, x + 6, x}, new int[] {bottom + 1, bottom + 1, bottom - 7}, 3);
                }
                pen.dispose();
            }
        }

        void pick(MouseEvent event, DoubleConsumer picked) {
            charts.stream().filter(chart -> event.getX() >= chart.getX() && event.getX() <= chart.getMaxX()).findAny()
                    .ifPresent(chart -> picked.accept(Double.parseDouble(Numbers.brief(
                            source.lowestTemperature() + span() * (event.getX() - chart.getX()) / chart.getWidth()))));
        }

        private double span() {
            return source.highestTemperature() - source.lowestTemperature();
        }
    }

    DiagramView(DoubleConsumer picked) {
        canvas.setName("diagram");
        canvas.getAccessibleContext().setAccessibleName("Charts of m and L against temperature");
        canvas.setMinimumSize(SMALLEST);
        canvas.setPreferredSize(new Dimension(480, 360));
        canvas.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (picture != null) {
                    picture.pick(event, picked);
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                mousePressed(event);
            }
        };
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        canvas.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                redraw();
            }
        });
    }

    JComponent component() {
        return canvas;
    }

    void show(PhaseDiagram shown) {
        diagram = shown;
        redraw();
    }

    /** One community's m, or that of all. */
    void showCommunity(OptionalInt shown) {
        community = shown;
        redraw();
    }

    void showTemperature(double chosen) {
        temperature = chosen;
        canvas.repaint();
    }

    /** Replaces the charts. */
    void showMessage(String text) {
        drawing.cancel();
        diagram = null;
        display(null);
        canvas.add(Labels.wrapped(text, Math.min(MESSAGE_WIDTH,
                canvas.getFontMetrics(canvas.getFont()).stringWidth(text) + Parts.GAP)));
    }

    private void redraw() {
        // The choice of community can be ahead of the diagram, which then is about to be replaced.
        if (diagram == null || community.orElse(0) >= diagram.model().size() || !canvas.isDisplayable()) {
            return;
        }
        PhaseDiagram source = diagram;
        OptionalInt shown = community;
        Dimension size = new Dimension(Math.max(SMALLEST.width, canvas.getWidth()),
                Math.max(SMALLEST.height, canvas.getHeight()));
        double scale = canvas.getGraphicsConfiguration().getDefaultTransform().getScaleX();
        drawing.start(run -> new Picture(source, shown, size, scale), this::display);
    }

    private void display(Picture drawn) {
        picture = drawn;
        canvas.removeAll();
        canvas.revalidate();
        canvas.repaint();
    }
}
