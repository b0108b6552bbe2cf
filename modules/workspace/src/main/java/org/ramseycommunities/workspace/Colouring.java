package org.ramseycommunities.workspace;

import java.awt.Color;
import java.util.Arrays;
import org.gephi.appearance.api.AppearanceController;
import org.gephi.appearance.api.AppearanceModel;
import org.gephi.appearance.api.Function;
import org.gephi.appearance.api.Partition;
import org.gephi.appearance.plugin.PartitionElementColorTransformer;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Node;
import org.gephi.project.api.Workspace;
import org.openide.util.Lookup;

/** Colours nodes by group through the Appearance API, so that Gephi's Appearance panel shows the same legend. */
public final class Colouring {
    /** For nodes without a group, as in Gephi. In their old colours they would seem to belong to new groups. */
    public static final Color NO_GROUP = Partition.DEFAULT_COLOR;

    private Colouring() {
    }

    /**
     * Colours by a column of groups numbered from 0, and remembers the colours before. Groups have the colours that
     * {@link ResultColumns} gave them, or else the palette's. With one group there is nothing to show, so nothing
     * changes and the answer is false.
     */
    public static boolean apply(Workspace workspace, Column column, int groupCount) {
        if (groupCount < 2) {
            return false;
        }
        AppearanceModel appearance = appearance(workspace);
        if (appearance.getNodePartition(column).getColor(groupCount - 1).equals(NO_GROUP)) {
            setLegend(workspace, column, Palette.colours(groupCount));
        }
        Function function = appearance.getNodeFunction(column, PartitionElementColorTransformer.class);
        Node[] nodes = Workspaces.graphModel(workspace).getGraph().getNodes().toArray();
        ColourHistory.of(workspace).record(nodes, () -> {
            function.transformAll(Arrays.asList(nodes));
            for (Node node : nodes) {
                if (node.getAttribute(column) == null) {
                    node.setColor(NO_GROUP);
                }
            }
        });
        return true;
    }

    public static boolean canRestore(Workspace workspace) {
        return !ColourHistory.of(workspace).isEmpty();
    }

    /** Undoes the latest colouring that has not been undone. */
    public static void restore(Workspace workspace) {
        ColourHistory.of(workspace).undo();
    }

    /** Sets the colours that stand for a column's groups under Appearance > Partition. No node changes. */
    static void setLegend(Workspace workspace, Column column, Color[] colours) {
        Partition legend = appearance(workspace).getNodePartition(column);
        for (int group = 0; group < colours.length; group++) {
            legend.setColor(group, colours[group]);
        }
    }

    private static AppearanceModel appearance(Workspace workspace) {
        return Lookup.getDefault().lookup(AppearanceController.class).getModel(workspace);
    }
}
