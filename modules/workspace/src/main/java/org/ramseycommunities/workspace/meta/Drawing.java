package org.ramseycommunities.workspace.meta;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.ramseycommunities.workspace.report.ChartStyle;

/** A picture for a window, a report or a file, at any size. Painting can be slow: it is not for the Swing thread. */
public abstract class Drawing {
    private static final Dimension FILE_SIZE = new Dimension(900, 700);
    private static final int FILE_SCALE = 2;

    /** What lies under the pointer. */
    public static final class Spot {
        private final int community;
        private final List<String> lines;

        Spot(int community, String... lines) {
            this.community = community;
            this.lines = List.of(lines);
        }

        public int community() {
            return community;
        }

        public List<String> lines() {
            return lines;
        }
    }

    /** The part of the picture that a viewport magnifies. */
    public Rectangle area(Dimension size) {
        return new Rectangle(size);
    }

    public Optional<Spot> spotAt(Point point, Dimension size, Viewport viewport) {
        return Optional.empty();
    }

    /** The image has {@code scale} pixels for each unit of the size. */
    public final BufferedImage image(Dimension size, Viewport viewport, double scale) {
        BufferedImage image = new BufferedImage((int) Math.ceil(size.width * scale),
                (int) Math.ceil(size.height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(ChartStyle.background());
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setFont(ChartStyle.font());
        paint(graphics, size, viewport);
        graphics.dispose();
        return image;
    }

    public final void writePng(OutputStream stream) throws IOException {
        ImageIO.write(image(FILE_SIZE, Viewport.WHOLE, FILE_SCALE), "png", stream);
    }

    abstract void paint(Graphics2D graphics, Dimension size, Viewport viewport);
}
