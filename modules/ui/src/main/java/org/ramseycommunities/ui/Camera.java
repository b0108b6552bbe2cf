package org.ramseycommunities.ui;

import java.util.Arrays;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.gephi.project.api.Workspace;
import org.openide.util.Lookup;
import org.ramseycommunities.workspace.Workspaces;

/** Zooms the Graph window to a new network around the origin, if it is the current one. Call it on the Swing thread. */
public final class Camera {
    /** Gephi's camera sees 15 degrees to each side, which takes a distance of 3.7 radii. The rest is margin. */
    private static final float DISTANCE_PER_RADIUS = 4.2f;
    /** Any nearer, and a few nodes would fill the window. */
    private static final float SMALLEST_RADIUS = 250;

    private Camera() {
    }

    public static void show(Workspace workspace) {
        show(workspace, (float) Arrays.stream(Workspaces.graphModel(workspace).getGraph().getNodes().toArray())
                .mapToDouble(node -> Math.hypot(node.x(), node.y()) + node.size()).max().orElse(0));
    }

    /** For a network that may be too large to measure on the Swing thread. */
    public static void show(Workspace workspace, float radius) {
        if (Workspaces.current().orElse(null) == workspace) {
            move(DISTANCE_PER_RADIUS * Math.max(SMALLEST_RADIUS, radius));
        }
    }

    /** By reflection, because the camera is no part of Gephi's stable API. Without it the user zooms by hand. */
    private static void move(float distance) {
        try {
            Object controller = Lookup.getDefault().lookup(ClassLoader.class)
                    .loadClass("org.gephi.visualization.VizController").getMethod("getInstance").invoke(null);
            Object camera = controller.getClass().getMethod("getGraphIO").invoke(controller);
            camera.getClass().getMethod("centerOnCoordinate", float.class, float.class, float.class)
                    .invoke(camera, 0, 0, distance);
        } catch (ReflectiveOperationException | LinkageError noCamera) {
            Logger.getLogger(Camera.class.getName()).log(Level.FINE, "The camera cannot be moved", noCamera);
        }
    }
}
