package org.ramseycommunities.workspace.ramsey;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;

/** Charts side by side in one picture. */
public final class Figure {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 360;
    /** Pixels to a point, for print and dense screens. */
    private static final int SCALE = 2;

    private Figure() {
    }

    public static void writePng(List<JFreeChart> charts, OutputStream out) throws IOException {
        BufferedImage image = new BufferedImage(SCALE * WIDTH * charts.size(), SCALE * HEIGHT,
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(SCALE, SCALE);
        for (int i = 0; i < charts.size(); i++) {
            charts.get(i).draw(graphics, new Rectangle(i * WIDTH, 0, WIDTH, HEIGHT));
        }
        graphics.dispose();
        ImageIO.write(image, "png", out);
    }
}
