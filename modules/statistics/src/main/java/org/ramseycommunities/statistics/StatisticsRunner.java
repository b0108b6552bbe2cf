package org.ramseycommunities.statistics;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.gephi.statistics.api.StatisticsController;
import org.gephi.statistics.spi.Statistics;
import org.gephi.utils.longtask.api.LongTaskListener;
import org.openide.util.Lookup;

/** Starts a statistic through the Statistics panel if there is one, so that its row shows the run and the result. */
final class StatisticsRunner {
    /** Named, not imported, because the plugin must also load where that module is missing. */
    private static final String PANEL_CONTROLLER = "org.gephi.desktop.statistics.api.StatisticsControllerUI";

    private StatisticsRunner() {
    }

    static void start(Statistics statistics, LongTaskListener finished) {
        try {
            Class<?> type = Lookup.getDefault().lookup(ClassLoader.class).loadClass(PANEL_CONTROLLER);
            type.getMethod("execute", Statistics.class, LongTaskListener.class)
                    .invoke(Lookup.getDefault().lookup(type), statistics, finished);
        } catch (ReflectiveOperationException noPanel) {
            // The controller also fails, before it starts anything, if the panel has never been opened.
            Logger.getLogger(StatisticsRunner.class.getName()).log(Level.FINE, "No Statistics panel", noPanel);
            Lookup.getDefault().lookup(StatisticsController.class).execute(statistics, finished);
        }
    }
}
