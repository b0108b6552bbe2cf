package org.ramseycommunities.metanetwork;

import java.awt.BorderLayout;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.workspace.meta.HeatMap;
import org.ramseycommunities.workspace.meta.MetaResult;
import org.ramseycommunities.workspace.meta.MetaTables;

/** Chi as a heat map, beside a table of pairs with their communication times. */
final class MatrixTab implements ResultTab {
    private final DrawingView heatMap;
    private final SheetView pairs = pairsView("Pairs");
    private final JComponent component;

    MatrixTab(IntConsumer select) {
        heatMap = new DrawingView("Heat map", select);
        JTextArea meaning = Widgets.prose(Figure.SUSCEPTIBILITY.label() + ": " + Figure.SUSCEPTIBILITY.meaning()
                + " Time is 1/χ.");
        meaning.setForeground(Widgets.faint());
        component = Widgets.padded(Widgets.with(Widgets.split(JSplitPane.HORIZONTAL_SPLIT, heatMap, pairs, 0.45),
                meaning, BorderLayout.SOUTH));
    }

    static SheetView pairsView(String name) {
        return new SheetView(name).explained(Figure.COMMUNICATION_TIME, Figure.CORRELATION);
    }

    /** Says which pairs {@link MetaTables#pairs(MetaResult, Susceptibility, int)} lists. */
    static String heading(MetaResult result, int selected) {
        return selected != MetaResult.NONE ? "Responses of " + result.name(selected).brief(40)
                : result.count() <= MetaTables.MOST_FOR_ALL_PAIRS ? "All pairs"
                : "Strongest links; click a row of the heat map for all its pairs";
    }

    @Override
    public JComponent component() {
        return component;
    }

    @Override
    public void show(MetaResult result, int selected) {
        heatMap.show(run -> new HeatMap(result, selected));
        result.susceptibility().ifPresentOrElse(
                chi -> pairs.show(heading(result, selected), MetaTables.pairs(result, chi, selected)),
                () -> pairs.clear(" "));
    }

    @Override
    public void clear() {
        heatMap.clear();
        pairs.clear(" ");
    }
}
