package org.ramseycommunities.metanetwork;

import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.workspace.meta.MetaResult;
import org.ramseycommunities.workspace.meta.MetaTables;
import org.ramseycommunities.workspace.meta.NetworkDrawing;

/** The drawing, beside the communities and the ranking of the selected one. */
final class NetworkTab implements ResultTab {
    private final DrawingView drawing;
    private final SheetView communities;
    private final SheetView ranking = new SheetView("Ranking").explained(Figure.CORRELATION);
    private final JComponent component;
    private int shownSelection = MetaResult.NONE;

    NetworkTab(IntConsumer select) {
        drawing = new DrawingView("Drawing", select);
        communities = new SheetView("Communities", select);
        component = Widgets.padded(Widgets.split(JSplitPane.HORIZONTAL_SPLIT, drawing,
                Widgets.split(JSplitPane.VERTICAL_SPLIT, communities, ranking, 0.52), 0.55));
    }

    @Override
    public JComponent component() {
        return component;
    }

    @Override
    public void show(MetaResult result, int selected) {
        drawing.show(run -> new NetworkDrawing(result, selected, run));
        communities.show("Communities and their edges", MetaTables.communities(result));
        communities.select(selected, selected != shownSelection);
        shownSelection = selected;
        if (selected == MetaResult.NONE || result.susceptibility().isEmpty()) {
            ranking.clear("Select a community to rank the others");
        } else {
            ranking.show("Closest to " + result.name(selected).brief(40), MetaTables.ranking(result, selected));
        }
    }

    @Override
    public void clear() {
        drawing.clear();
        communities.clear(" ");
        ranking.clear(" ");
    }
}
