package org.ramseycommunities.workspace.report;

import java.awt.Color;
import java.util.List;
import java.util.Locale;

/** A table for {@link Html}. All text is escaped. */
public final class HtmlTable {
    private static final String RULE = "1px solid #909090";

    private final String alignments;
    private final StringBuilder rows = new StringBuilder();

    /** A letter for each column: {@code l} for text, {@code r} for numbers. Numbers and the first never wrap. */
    public HtmlTable(String alignments) {
        this.alignments = alignments;
    }

    /** A header, then rows. */
    public static HtmlTable of(String alignments, List<List<String>> cells) {
        HtmlTable table = new HtmlTable(alignments).header(cells.get(0).toArray(new String[0]));
        cells.stream().skip(1).forEach(row -> table.row(row.toArray(new String[0])));
        return table;
    }

    public HtmlTable header(String... cells) {
        return add("font-weight:bold;border-bottom:" + RULE, "", cells);
    }

    public HtmlTable row(String... cells) {
        return add("", "", cells);
    }

    /** A row whose first cell starts with a patch of colour. */
    public HtmlTable row(Color patch, String... cells) {
        return row(0, patch, cells);
    }

    /** The same, indented by so many steps. */
    public HtmlTable row(int depth, Color patch, String... cells) {
        String colour = String.format(Locale.ROOT, "#%06X", patch.getRGB() & 0xFFFFFF);
        return add("", "&nbsp;".repeat(5 * depth)
                + "<span style=\"background-color:" + colour + "\">&nbsp;&nbsp;&nbsp;&nbsp;</span>&nbsp;&nbsp;", cells);
    }

    /** A row in bold under a rule. */
    public HtmlTable total(String... cells) {
        return add("font-weight:bold;border-top:" + RULE, "", cells);
    }

    @Override
    public String toString() {
        return "<table width=\"" + Html.WIDTH + "\" cellspacing=\"0\" cellpadding=\"0\">" + rows + "</table>";
    }

    private HtmlTable add(String style, String prefix, String[] cells) {
        rows.append("<tr>");
        for (int column = 0; column < cells.length; column++) {
            boolean number = alignments.charAt(column) == 'r';
            rows.append(number ? "<td align=\"right\"" : "<td").append(number || column == 0 ? " nowrap" : "")
                    .append(" valign=\"top\" style=\"padding:3px 0 3px ").append(column == 0 ? "0;" : "9px;")
                    .append(style).append("\">").append(column == 0 ? prefix : "")
                    .append(Html.escape(cells[column])).append("</td>");
        }
        rows.append("</tr>");
        return this;
    }
}
