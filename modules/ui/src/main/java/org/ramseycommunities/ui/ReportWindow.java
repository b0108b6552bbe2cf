package org.ramseycommunities.ui;

import java.awt.Frame;
import java.awt.Window;
import org.gephi.ui.components.SimpleHTMLReport;
import org.openide.windows.WindowManager;

/** Shows a report in Gephi's own report window, which can print, copy and save it. */
public final class ReportWindow {
    private ReportWindow() {
    }

    /** Replaces any report of the same title. Call it on the Swing thread. */
    public static void show(String title, String html) {
        Frame main = WindowManager.getDefault().getMainWindow();
        for (Window open : main.getOwnedWindows()) {
            if (open instanceof SimpleHTMLReport && title.equals(((SimpleHTMLReport) open).getTitle())) {
                open.dispose();
            }
        }
        SimpleHTMLReport window = new SimpleHTMLReport(main, html);
        window.setTitle(title);
        // In the middle, where Gephi puts it, it would hide the graph that has just been coloured.
        window.setLocation(Math.max(main.getX(), main.getX() + main.getWidth() - window.getWidth()), window.getY());
    }
}
