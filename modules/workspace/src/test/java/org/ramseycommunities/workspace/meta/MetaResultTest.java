package org.ramseycommunities.workspace.meta;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Edge;
import org.gephi.graph.api.Graph;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Palette;
import org.ramseycommunities.workspace.Sketch;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.Workspaces;

class MetaResultTest {
    private static final Run RUN = Run.seeded(1);
    private static final Dimension SIZE = new Dimension(400, 300);

    private final Sketch sketch = Sketch.barbell();

    @Test
    void takesTheGraphsColoursOnlyIfItIsColouredByTheCommunities() {
        MetaResult result = analyse(node -> node / 10);
        assertEquals(Palette.colours(2)[1], result.name(1).colour());
        IntStream.range(0, 20).forEach(node -> sketch.node(node).setColor(node % 2 == 0 ? Color.PINK : Color.CYAN));
        assertEquals(result, result.recoloured());
        IntStream.range(0, 20).forEach(node -> sketch.node(node).setColor(node < 9 ? Color.PINK : Color.CYAN));
        assertEquals(Color.PINK, result.recoloured().name(0).colour());
    }

    @Test
    void aDiscIsPickedWhereItIsPaintedAtAnyZoom() {
        MetaResult result = analyse(node -> node / 5);
        Drawing drawing = new NetworkDrawing(result, MetaResult.NONE, RUN);
        Set<Integer> seen = new HashSet<>();
        for (Viewport viewport : List.of(Viewport.WHOLE,
                Viewport.WHOLE.zoomed(drawing.area(SIZE), new Point(90, 90), 1.5))) {
            BufferedImage image = drawing.image(SIZE, viewport, 1);
            for (int pixel = 0; pixel < SIZE.width * SIZE.height; pixel += 13) {
                Point point = new Point(pixel % SIZE.width, pixel / SIZE.width);
                for (int community = 0; community < result.count(); community++) {
                    if (image.getRGB(point.x, point.y) == result.name(community).colour().getRGB()) {
                        assertEquals(community, drawing.spotAt(point, SIZE, viewport).orElseThrow().community());
                        seen.add(community);
                    }
                }
            }
        }
        assertEquals(Set.of(0, 1, 2, 3), seen);
    }

    @Test
    void theGraphHoldsTheFigures() {
        MetaResult result = analyse(node -> node < 10 ? "left" : node < 19 ? "right" : null);
        Graph graph = Workspaces.graphModel(MetaGraph.open(result, RUN)).getGraph();
        assertEquals("right", graph.getNode("1").getLabel());
        assertEquals(36, graph.getNode("1").getAttribute("edges_inside"));
        Edge link = graph.getEdges().toArray()[0];
        assertEquals(result.chi().correlation(0, 1), link.getWeight());
        assertEquals(1 / result.chi().chi(1, 0), link.getAttribute("time_target"));
        assertEquals(1, link.getAttribute("edges_between"));
    }

    @Test
    void twoSeparateTrianglesHaveNoLink() {
        sketch.clique(20, 23).clique(23, 26);
        MetaResult result = analyse(node -> node < 20 ? null : node < 23);
        assertEquals(List.of(), result.links());
        assertEquals(List.of("true", "false", "0", "–", "0"), MetaTables.pairs(result).texts(1));
    }

    @Test
    void oddCasesGetASentenceAndLabelsStayText() {
        assertTrue(report(node -> "all").contains("single community"));
        assertTrue(report(node -> null).contains("No node has a value"));
        assertTrue(report(node -> node % 19 == 0 ? node : null).contains("no edges"));
        assertFalse(report(node -> "<b>" + node / 10).contains("<b>"));
    }

    private String report(IntFunction<Object> values) {
        String report = MetaReport.of(analyse(values), RUN);
        assertFalse(report.contains("NaN"), report);
        return report;
    }

    private MetaResult analyse(IntFunction<Object> values) {
        Snapshot snapshot = sketch.snapshot();
        List<Object> column = IntStream.range(0, snapshot.nodeCount()).mapToObj(values).collect(Collectors.toList());
        return MetaResult.of(new MetaSource(snapshot, snapshot.edges(), "Side", column, RUN), Settings.DEFAULTS, 5,
                RUN);
    }
}
