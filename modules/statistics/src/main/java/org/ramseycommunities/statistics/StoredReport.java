package org.ramseycommunities.statistics;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ramseycommunities.workspace.report.Html;

/** A report as Gephi stores it. It carries its number of groups, so that the two cannot part, even in a saved file. */
final class StoredReport {
    private static final Pattern GROUPS = Pattern.compile("<div class=\"groups-([0-9]+)\">");
    private static final String EARLIER = new Html()
            .notice("The latest run was cancelled or failed. This is the report of the run before it.").toString();

    private StoredReport() {
    }

    static String of(String html, int groupCount) {
        return "<div class=\"groups-" + groupCount + "\">" + html + "</div>";
    }

    /** The report under a notice that it is not the latest run's; null for null. */
    static String asEarlier(String report) {
        return report == null || report.startsWith(EARLIER) ? report : EARLIER + report;
    }

    /** The number for the Statistics panel, which has no room for a word; null without a report. */
    static String value(String report) {
        Matcher groups = GROUPS.matcher(report == null ? "" : report);
        return groups.find() ? groups.group(1) : null;
    }
}
