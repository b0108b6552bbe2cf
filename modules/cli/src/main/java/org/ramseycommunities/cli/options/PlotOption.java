package org.ramseycommunities.cli.options;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.swing.UIManager;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.title.TextTitle;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.workspace.export.OutputFile;
import org.ramseycommunities.workspace.report.ChartStyle;
import picocli.CommandLine.Option;

/** A mixin: {@code --plot}, for a command with one chart. */
public final class PlotOption {
    private static final int SCALE = 2;
    private static final int CAPTION_HEIGHT = 56;

    @Option(names = "--plot", paramLabel = "PNG", order = 500, description = "Draw the result.")
    private Path path;

    private OutputFile file;

    /** Refuses a file that cannot be written, or is one of the command's {@code others}. Call it before computing. */
    public void check(Path... others) {
        file = claim(path, others);
    }

    /** Checks the name of a plot, which may be null, and prepares for drawing it. */
    public static OutputFile claim(Path png, Path... others) {
        if (png == null) {
            return null;
        }
        if (!Format.extension(png).equals("png")) {
            throw new InputException("--plot draws a PNG, so its name must end in .png, unlike " + png + ".");
        }
        // Charts take the theme's colours, and Java's own theme is grey.
        UIManager.put("Panel.background", Color.WHITE);
        return new OutputFile(png, others);
    }

    /** Draws the chart under its caption, at twice the given size, if a plot was asked for. */
    public void write(String caption, Supplier<JFreeChart> drawing, Dimension size) {
        if (file == null) {
            return;
        }
        JFreeChart chart = drawing.get();
        TextTitle title = new TextTitle(caption, ChartStyle.font());
        title.setPadding(4, 8, 10, 8);
        chart.setTitle(title);
        int height = size.height + CAPTION_HEIGHT;
        BufferedImage image = chart.createBufferedImage(SCALE * size.width, SCALE * height, size.width, height, null);
        file.write(stream -> ImageIO.write(image, "png", stream));
    }
}
