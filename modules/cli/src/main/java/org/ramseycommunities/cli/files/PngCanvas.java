package org.ramseycommunities.cli.files;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import org.gephi.preview.api.CanvasSize;
import org.gephi.preview.api.G2DTarget;
import org.gephi.preview.api.PreviewController;
import org.gephi.preview.api.Vector;
import org.gephi.project.api.Workspace;
import org.openide.util.Lookup;

/** A fixed image for Preview's renderers to draw on. Gephi's own, and so its PNG exporter, needs a screen. */
final class PngCanvas implements G2DTarget {
    private static final int MARGIN = 50;

    private final BufferedImage image;
    private final Graphics2D graphics;

    private PngCanvas(CanvasSize drawing) {
        image = new BufferedImage((int) drawing.getWidth() + 2 * MARGIN, (int) drawing.getHeight() + 2 * MARGIN,
                BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setBackground(Color.WHITE);
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(MARGIN - drawing.getX(), MARGIN - drawing.getY());
    }

    /** Draws one unit of the layout as one pixel. */
    static void write(Workspace workspace, OutputStream stream) throws IOException {
        PreviewController preview = Lookup.getDefault().lookup(PreviewController.class);
        preview.refreshPreview(workspace);
        PngCanvas canvas = new PngCanvas(preview.getModel(workspace).getGraphicsCanvasSize());
        preview.render(canvas, workspace);
        ImageIO.write(canvas.image, "png", stream);
    }

    @Override
    public Graphics2D getGraphics() {
        return graphics;
    }

    @Override
    public BufferedImage getImage() {
        return image;
    }

    @Override
    public int getWidth() {
        return image.getWidth();
    }

    @Override
    public int getHeight() {
        return image.getHeight();
    }

    @Override
    public Vector getTranslate() {
        return new Vector(0, 0);
    }

    @Override
    public float getScaling() {
        return 1;
    }

    // The rest is for Gephi's Preview window, which pans and zooms.

    @Override
    public void resize(int width, int height) {
    }

    @Override
    public void setMoving(boolean moving) {
    }

    @Override
    public void setScaling(float scaling) {
    }

    @Override
    public void reset() {
    }

    @Override
    public void refresh() {
    }
}
