package org.ramseycommunities.generators;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.gephi.graph.api.Graph;
import org.gephi.project.api.Workspace;
import org.openide.awt.StatusDisplayer;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.generate.Positions;
import org.ramseycommunities.ui.Messages;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Workspaces;

/** A workspace that has just been filled, and what the user should see and read of it. */
final class Arrival {
    /** Gephi's camera sees 15 degrees to each side, which takes a distance of 3.7 radii. The rest is margin. */
    private static final float DISTANCE_PER_RADIUS = 4.2f;
    /** Any nearer, and a few nodes would fill the window. */
    private static final float SMALLEST_RADIUS = 250;

    private final Workspace workspace;
    private final String status;
    private final List<String> warnings;
    private final float radius;

    /** Notes go to the status bar, and warnings into a message. */
    Arrival(Workspace workspace, Positions positions, List<String> notes, List<String> warnings) {
        this.workspace = workspace;
        this.warnings = warnings;
        Graph graph = Workspaces.graphModel(workspace).getGraph();
        status = Numbers.count(graph.getNodeCount(), "node") + " and " + Numbers.count(graph.getEdgeCount(), "edge")
                + ". " + String.join(" ", notes);
        radius = Math.max(SMALLEST_RADIUS, positions.reach());
    }

    /** Call it on the Swing thread. */
    void announce(String title) {
        if (Workspaces.current().orElse(null) == workspace) {
            bringIntoView();
        }
        StatusDisplayer.getDefault().setStatusText(status);
        if (!warnings.isEmpty()) {
            Messages.problem(title, String.join(" ", warnings));
        }
    }

    /** By reflection, because the camera is no part of Gephi's stable API. Without it the user zooms by hand. */
    private void bringIntoView() {
        try {
            Object controller = Lookup.getDefault().lookup(ClassLoader.class)
                    .loadClass("org.gephi.visualization.VizController").getMethod("getInstance").invoke(null);
            Object camera = controller.getClass().getMethod("getGraphIO").invoke(controller);
            camera.getClass().getMethod("centerOnCoordinate", float.class, float.class, float.class)
                    .invoke(camera, 0, 0, DISTANCE_PER_RADIUS * radius);
        } catch (ReflectiveOperationException | LinkageError noCamera) {
            Logger.getLogger(Arrival.class.getName()).log(Level.FINE, "The camera cannot be moved", noCamera);
        }
    }
}
