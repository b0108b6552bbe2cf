package org.ramseycommunities.workspace.meta;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.engine.meta.Response;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.report.Html;
import org.ramseycommunities.workspace.report.HtmlTable;

/** The report of the Statistics entry. */
public final class MetaReport {
    private static final int MOST_LINKS = 15;

    private MetaReport() {
    }

    /** Draws the charts, so it is not for the Swing thread. */
    public static String of(MetaResult result, Run run) {
        MetaSource source = result.source();
        Html html = new Html().lead(result.susceptibility().isEmpty() ? "\"" + source.title() + "\" has no Q∞ here."
                : "\"" + source.title() + "\" has Q∞⁺ = " + result.text(Figure.Q_INFINITY_PLUS) + ".");
        result.analysis().remarks().forEach(html::notice);
        html.paragraph(source.summary() + " " + result.analysis().conditions());
        HtmlTable figures = new HtmlTable("lrl").header("Figure", "Value", "Meaning");
        MetaResult.HEADLINE.forEach(figure -> figures.row(figure.label(), result.text(figure), figure.meaning()));
        html.table(figures).paragraph("None of them is a significance test: groups found in noise score above 0.");
        if (result.modularityByLength().length > 0) {
            html.heading("Paths by length").paragraph(Figure.Q_H.meaning()).image(image(new LengthChart(result), 220));
        }
        if (!result.links().isEmpty()) {
            html.heading("Strongest links").image(image(new NetworkDrawing(result, MetaResult.NONE, run), 360));
            Sheet links = MetaTables.links(result, result.chi());
            HtmlTable table = new HtmlTable("ll" + "r".repeat(links.titles().size() - 2))
                    .header(links.titles().toArray(new String[0]));
            for (int row = 0; row < Math.min(MOST_LINKS, links.rowCount()); row++) {
                table.row(((CommunityName) links.cell(row, 0)).colour(), links.texts(row).toArray(new String[0]));
            }
            html.table(table);
        }
        html.heading("What was run").paragraph(result.analysis().response().meaning()).paragraphs(source.notes());
        if (result.analysis().response() == Response.SAMPLED) {
            html.paragraph("The seed was " + run.seed() + ".");
        }
        return html.toString();
    }

    private static BufferedImage image(Drawing drawing, int height) {
        return drawing.image(new Dimension(Html.WIDTH, height), Viewport.WHOLE, 1);
    }
}
