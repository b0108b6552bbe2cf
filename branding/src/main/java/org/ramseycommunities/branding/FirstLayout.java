package org.ramseycommunities.branding;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.gephi.layout.plugin.forceAtlas2.ForceAtlas2;
import org.gephi.layout.plugin.forceAtlas2.ForceAtlas2Builder;
import org.gephi.layout.plugin.openord.OpenOrdLayout;
import org.gephi.layout.plugin.openord.OpenOrdLayoutBuilder;
import org.gephi.layout.spi.Layout;
import org.gephi.project.api.Workspace;
import org.gephi.visualization.VizController;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Workspaces;

/** Lays out a graph that came without positions, since the workbench has no Layout panel. */
final class FirstLayout {
    /** Beyond this, OpenOrd untangles a graph sooner than ForceAtlas 2. */
    private static final int MOST_NODES_FOR_FORCE_ATLAS = 2000;
    private static final int STEPS = 750;

    private FirstLayout() {
    }

    static void apply(Workspace workspace, Run run) {
        int nodeCount = Workspaces.graphModel(workspace).getGraph().getNodeCount();
        Layout layout = nodeCount <= MOST_NODES_FOR_FORCE_ATLAS ? new ForceAtlas2Builder().buildLayout()
                : new OpenOrdLayoutBuilder().buildLayout();
        layout.setGraphModel(Workspaces.graphModel(workspace));
        layout.resetPropertiesValues();
        if (layout instanceof ForceAtlas2) {
            // Room for nodes of Gephi's default size, and a pull that keeps separate components in sight.
            ((ForceAtlas2) layout).setScalingRatio(20.0);
            ((ForceAtlas2) layout).setStrongGravityMode(true);
            ((ForceAtlas2) layout).setGravity(0.02);
        } else {
            ((OpenOrdLayout) layout).setNumIterations(STEPS);
            ((OpenOrdLayout) layout).setRandSeed(run.seed());
        }
        layout.initAlgo();
        try {
            for (int step = 0; step < STEPS && layout.canAlgo(); step++) {
                run.progress((double) step / STEPS);
                layout.goAlgo();
            }
        } finally {
            layout.endAlgo();
        }
    }

    /** By reflection, because the camera's interface extends JOGL's, which is not in Maven Central to compile with. */
    static void bringIntoView() {
        try {
            Object camera = VizController.getInstance().getGraphIO();
            camera.getClass().getMethod("centerOnGraph").invoke(camera);
        } catch (ReflectiveOperationException noView) {
            Logger.getLogger(FirstLayout.class.getName()).log(Level.INFO, "The Graph window is not ready", noView);
        }
    }
}
