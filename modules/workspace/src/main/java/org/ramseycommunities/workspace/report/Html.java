package org.ramseycommunities.workspace.report;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;

/**
 * Builds a report in the HTML that Swing shows and Gephi can save with a project. All text is escaped. No text colour
 * is set, so a report follows the light or dark theme. There are no line breaks, which Gephi would show.
 */
public final class Html {
    /** The width in pixels that fits Gephi's report window. */
    public static final int WIDTH = 620;

    private final StringBuilder out = new StringBuilder();

    /** Makes text safe for a report or an HTML label. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(next -> {
            // Colons too, because Gephi deletes "file:" from a report that it saves.
            if ("&<>\":".indexOf(next) >= 0) {
                safe.append("&#").append(next).append(';');
            } else {
                safe.appendCodePoint(Character.isISOControl(next) ? ' ' : next);
            }
        });
        return safe.toString();
    }

    /** The answer, in large type. */
    public Html lead(String text) {
        return block("font-size:17pt;margin-top:4px", text);
    }

    public Html heading(String text) {
        return block("font-size:14pt;font-weight:bold;margin-top:16px", text);
    }

    public Html paragraph(String text) {
        return block("margin-top:6px", text);
    }

    public Html paragraphs(List<String> texts) {
        texts.forEach(this::paragraph);
        return this;
    }

    /** A paragraph that must not be missed. */
    public Html notice(String text) {
        return block("margin-top:4px;padding:6px;background-color:#FFE9A8;color:#3A2E00", text);
    }

    public Html table(HtmlTable table) {
        out.append("<div style=\"margin-top:6px\">").append(table).append("</div>");
        return this;
    }

    /** Adds a picture, in the one spelling that survives saving and reopening a project. */
    public Html image(BufferedImage image) {
        try {
            File file = Files.createTempFile("ramsey-chart-", ".png").toFile();
            file.deleteOnExit();
            ImageIO.write(image, "png", file);
            out.append("<div style=\"margin-top:6px\"><IMG SRC=\"file:").append(file.getAbsolutePath())
                    .append("\" WIDTH=\"").append(image.getWidth()).append("\" HEIGHT=\"").append(image.getHeight())
                    .append("\"></IMG></div>");
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException("A chart could not be written to the temporary folder.", failure);
        }
    }

    /** The content of a body, without {@code html} and {@code body} tags: Gephi adds its own. */
    @Override
    public String toString() {
        return "<div style=\"margin:8px 14px\">" + out + "</div>";
    }

    private Html block(String style, String text) {
        out.append("<div style=\"").append(style).append("\">").append(escape(text)).append("</div>");
        return this;
    }
}
