package org.ramseycommunities.statistics;

import org.gephi.graph.api.GraphModel;
import org.gephi.project.api.Workspace;
import org.gephi.statistics.api.StatisticsController;
import org.gephi.statistics.spi.Statistics;
import org.gephi.utils.longtask.spi.LongTask;
import org.gephi.utils.progress.ProgressTicket;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.ui.LongWork;
import org.ramseycommunities.ui.SettingsForm;
import org.ramseycommunities.workspace.AppliedDetection;
import org.ramseycommunities.workspace.Workspaces;

/** One run of a detector as a Gephi statistic. Gephi keeps one report a class, so each detector has a subclass. */
public abstract class DetectorStatistics implements Statistics, LongTask {
    private final Detector detector;
    private final LongWork work;
    private volatile Settings settings = Settings.DEFAULTS;
    private volatile String report;
    private volatile boolean succeeded;

    protected DetectorStatistics(Detector detector) {
        this.detector = detector;
        work = new LongWork(detector.name());
    }

    public final Detector detector() {
        return detector;
    }

    /** The detector's parameters, {@link SettingsForm#SEED} and {@link AppliedDetection#COLOUR}. */
    public final void setSettings(Settings settings) {
        this.settings = settings;
    }

    @Override
    public final void execute(GraphModel model) {
        succeeded = work.run(settings.get(SettingsForm.SEED), run -> {
            Workspace workspace = Workspaces.holding(model);
            // Gephi stores our report even if we stop early, so until there is a new one, ours is the earlier one.
            report = StoredReport.asEarlier(
                    Lookup.getDefault().lookup(StatisticsController.class).getModel(workspace).getReport(getClass()));
            AppliedDetection result = AppliedDetection.run(workspace, detector, settings, run);
            report = StoredReport.of(result.report(), result.detection().partition().groupCount());
            return result;
        }).isPresent();
    }

    /** Whether the run has ended with a new result. */
    public final boolean succeeded() {
        return succeeded;
    }

    @Override
    public final String getReport() {
        return report;
    }

    @Override
    public final boolean cancel() {
        return work.cancel();
    }

    @Override
    public final void setProgressTicket(ProgressTicket ticket) {
        work.setProgressTicket(ticket);
    }
}
