package org.ramseycommunities.metanetwork;

import java.util.logging.Level;
import java.util.logging.Logger;
import org.gephi.graph.api.Node;
import org.openide.util.Lookup;

/** Selects nodes in Gephi's Graph window. It is reached by name, so that the plugin also loads where that differs. */
final class GraphSelection {
    private static final String CONTROLLER = "org.gephi.visualization.api.VisualizationController";

    private boolean ours;

    void select(Node[] nodes) {
        ours = true;
        call("selectNodes", new Class<?>[] {Node[].class}, (Object) nodes);
    }

    /** Gives the mouse back to the Graph window's own tool. A selection that is not ours stays. */
    void clear() {
        if (ours) {
            ours = false;
            call("resetSelection", new Class<?>[0]);
        }
    }

    private static void call(String method, Class<?>[] types, Object... arguments) {
        try {
            Class<?> type = Lookup.getDefault().lookup(ClassLoader.class).loadClass(CONTROLLER);
            Object controller = Lookup.getDefault().lookup(type);
            if (controller != null) {
                type.getMethod(method, types).invoke(controller, arguments);
            }
        } catch (ReflectiveOperationException | LinkageError missing) {
            Logger.getLogger(GraphSelection.class.getName()).log(Level.FINE, "No selection in the graph", missing);
        }
    }
}
