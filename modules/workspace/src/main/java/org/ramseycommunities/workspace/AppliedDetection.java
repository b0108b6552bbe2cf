package org.ramseycommunities.workspace;

import java.util.List;
import org.gephi.graph.api.Column;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.report.DetectionReport;

/** A detection on a workspace's visible graph, whose columns and colours have been written. */
public final class AppliedDetection {
    public static final Parameter<Boolean> COLOUR = Parameter.flag("colour", "Colour nodes by community",
            "Communities > Restore Previous Colours undoes it.", true);

    private final Snapshot snapshot;
    private final Detection detection;
    private final List<Column> columns;
    private final boolean coloured;

    private AppliedDetection(Snapshot snapshot, Detection detection) {
        this.snapshot = snapshot;
        this.detection = detection;
        // Two runs that end together must not mix their columns or colours.
        synchronized (AppliedDetection.class) {
            columns = snapshot.nodeCount() == 0 ? List.of() : ResultColumns.write(snapshot, detection);
            coloured = !columns.isEmpty() && detection.settings().get(COLOUR)
                    && Colouring.apply(snapshot.workspace(), columns.get(0), detection.partition().groupCount());
        }
    }

    /** Runs a detector. If it fails or is cancelled, the workspace has not changed. */
    public static AppliedDetection run(Workspace workspace, Detector detector, Settings settings, Run run) {
        Snapshot snapshot = Snapshot.of(workspace);
        return new AppliedDetection(snapshot, Detection.find(detector, settings, snapshot.edges(), run));
    }

    public Detection detection() {
        return detection;
    }

    /** The column of groups, then any others; none if no node was visible. */
    public List<Column> columns() {
        return columns;
    }

    /** Draws the charts, so it is not for the Swing thread. */
    public String report() {
        return new DetectionReport(snapshot, detection).html(columns, coloured);
    }
}
