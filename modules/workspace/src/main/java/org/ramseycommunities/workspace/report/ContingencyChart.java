package org.ramseycommunities.workspace.report;

import java.awt.Dimension;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.SymbolAxis;
import org.ramseycommunities.engine.assess.Contingency;
import org.ramseycommunities.engine.assess.Labelling;
import org.ramseycommunities.workspace.Numbers;

/** A heat map of the nodes that the largest groups of two partitions share, with matching groups lined up. */
public final class ContingencyChart {
    /** More than this a side leave no room for their names. */
    private static final int MOST_GROUPS = 40;
    private static final int LONGEST_NAME = 12;
    private static final int LARGEST_CELL = 44;
    private static final int SMALLEST_CELL = 15;
    private static final int CHARACTER_WIDTH = 7;
    private static final int AXIS_ROOM = 44;
    private static final int LEGEND_ROOM = 84;

    private final Contingency table;
    private final Side rows;
    private final Side columns;
    private final int cellWidth;
    private final int cellHeight;

    /** The groups along one axis. */
    private static final class Side {
        private final Labelling groups;
        private final List<Integer> order;
        private final List<String> names;
        private final int nameWidth;

        Side(Labelling groups, int[] wholeOrder) {
            this.groups = groups;
            order = IntStream.of(wholeOrder).filter(group -> group < MOST_GROUPS).boxed().collect(Collectors.toList());
            names = order.stream().map(group -> Words.brief(groups.name(group), LONGEST_NAME))
                    .collect(Collectors.toList());
            nameWidth = CHARACTER_WIDTH * names.stream().mapToInt(String::length).max().orElse(0);
        }

        SymbolAxis axis() {
            return ChartStyle.namedAxis(Words.brief(groups.title(), 4 * LONGEST_NAME), names);
        }

        String omission() {
            int count = groups.partition().groupCount();
            return count <= MOST_GROUPS ? "" : "The " + MOST_GROUPS + " largest of the " + Numbers.whole(count)
                    + " groups of " + Words.quoted(groups.title()) + " are shown. ";
        }
    }

    ContingencyChart(Contingency table, Labelling first, Labelling second) {
        this.table = table;
        rows = new Side(first, table.rowOrder());
        columns = new Side(second, table.columnOrder());
        cellWidth = Math.min(LARGEST_CELL,
                (Html.WIDTH - AXIS_ROOM - LEGEND_ROOM - rows.nameWidth) / columns.order.size());
        cellHeight = Math.max(SMALLEST_CELL, Math.min(cellWidth, Html.WIDTH / 2 / rows.order.size()));
    }

    /** Sentences on the groups that are too many to show, or nothing. */
    public String omission() {
        return rows.omission() + columns.omission();
    }

    /** In pixels. */
    public Dimension size() {
        return new Dimension(
                Math.max(Html.WIDTH / 2, cellWidth * columns.order.size() + rows.nameWidth + AXIS_ROOM + LEGEND_ROOM),
                Math.max(Html.WIDTH / 3, cellHeight * rows.order.size() + AXIS_ROOM
                        + (namesStandUpright() ? columns.nameWidth : SMALLEST_CELL)));
    }

    public JFreeChart draw() {
        List<Contingency.Cell> shown = table.cells().stream()
                .filter(cell -> cell.row() < MOST_GROUPS && cell.column() < MOST_GROUPS).collect(Collectors.toList());
        double[][] cells = {shown.stream().mapToDouble(cell -> columns.order.indexOf(cell.column())).toArray(),
            shown.stream().mapToDouble(cell -> rows.order.indexOf(cell.row())).toArray(),
            shown.stream().mapToDouble(cell -> Math.log10(cell.count())).toArray()};
        int largest = table.cells().get(0).count();
        SymbolAxis across = columns.axis();
        across.setVerticalTickLabels(namesStandUpright());
        NumberAxis scale = ChartStyle.decadeAxis("Nodes in both", 0, Math.log10(largest));
        HeatMap map = new HeatMap(cells, across, rows.axis(), scale);
        if (cellWidth < SMALLEST_CELL) {
            across.setTickLabelFont(ChartStyle.font().deriveFont(cellWidth - 3f));
        }
        if (CHARACTER_WIDTH * String.valueOf(largest).length() < cellWidth) {
            map.label(cell -> String.valueOf(shown.get(cell).count()));
        }
        return map.chart();
    }

    private boolean namesStandUpright() {
        return columns.nameWidth + 4 > cellWidth;
    }
}
