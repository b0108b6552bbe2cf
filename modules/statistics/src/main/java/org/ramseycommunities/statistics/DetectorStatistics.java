package org.ramseycommunities.statistics;

import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.AppliedDetection;

/** One run of a detector as a Gephi statistic. Its settings include {@link AppliedDetection#COLOUR}. */
public abstract class DetectorStatistics extends ReportingStatistics {
    private final Detector detector;

    protected DetectorStatistics(Detector detector) {
        super(detector.name());
        this.detector = detector;
    }

    public final Detector detector() {
        return detector;
    }

    @Override
    final String compute(Workspace workspace, Settings chosen, Run run) {
        AppliedDetection result = AppliedDetection.run(workspace, detector, chosen, run);
        return StoredReport.of(result.report(), result.detection().partition().groupCount());
    }
}
