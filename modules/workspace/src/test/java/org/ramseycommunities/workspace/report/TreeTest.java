package org.ramseycommunities.workspace.report;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gephi.graph.api.Column;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.BranchColours;
import org.ramseycommunities.workspace.Colouring;
import org.ramseycommunities.workspace.Palette;
import org.ramseycommunities.workspace.ResultColumns;
import org.ramseycommunities.workspace.Sketch;
import org.ramseycommunities.workspace.Snapshot;

class TreeTest {
    /** Nodes 0 to 15 divide twice. Nodes 16 to 19 are a branch that ends at once. */
    private static final Hierarchy UNEVEN = Hierarchy.of(List.of(level(node -> Math.min(node, 16) / 4),
            level(node -> node / 8), level(node -> node / 16)));

    @Test
    void theOutlineSkipsWhatRepeatsAndStopsAtTheDepthThatFits() {
        assertEquals(List.of("Level 2, group 0: level 1 groups 0, 1", "Level 1, group 0: communities 0, 1",
                "Level 1, group 1: communities 2, 3", "Level 2, group 1: community 4"), outline(4));
        assertEquals(List.of("Level 2, group 0: level 1 groups 0, 1", "Level 2, group 1: community 4"), outline(3));
    }

    @Test
    void coloursDifferAndStayNearTheirOwnBranch() {
        Color[][] colours = BranchColours.of(UNEVEN);
        assertArrayEquals(Palette.colours(2), colours[2]);
        assertEquals(colours[2][1], colours[0][4]);
        assertEquals(5, Arrays.stream(colours[0]).distinct().count());
        for (int group = 0; group < 4; group++) {
            Color colour = colours[0][group];
            assertTrue(hueGap(colour, colours[2][0]) < hueGap(colour, colours[2][1]));
            assertTrue(hueGap(colour, colours[1][group / 2]) < hueGap(colour, colours[1][1 - group / 2]));
        }
    }

    @Test
    void nodesAndTheReportShowTheSameColours() {
        Snapshot snapshot = Sketch.barbell().snapshot();
        Detection detection = Detection.evaluate(Detectors.SBM, Settings.DEFAULTS.with(Detector.HIERARCHY, true),
                snapshot.edges(), UNEVEN, Run.seeded(1));
        List<Column> columns = ResultColumns.write(snapshot, detection);
        String report = new DetectionReport(snapshot, detection).html(columns, true);
        for (int level = 0; level < 3; level++) {
            Colouring.apply(snapshot.workspace(), columns.get(level), UNEVEN.level(level).groupCount());
            Color colour = snapshot.node(4).getColor();
            assertEquals(BranchColours.of(UNEVEN)[level][UNEVEN.level(level).groupOf(4)], colour);
            assertTrue(report.contains(String.format(Locale.ROOT, "#%06X", colour.getRGB() & 0xFFFFFF)));
        }
        assertTrue(report.contains("3 at level 1, 2 at level 2"), report);
    }

    private static Partition level(IntUnaryOperator groups) {
        return Partition.of(IntStream.range(0, 20).map(groups).toArray());
    }

    private static List<String> outline(int most) {
        return Branch.outline(UNEVEN, most).stream().map(branch -> branch.title() + ": " + branch.contents())
                .collect(Collectors.toList());
    }

    private static double hueGap(Color first, Color second) {
        return Math.abs(Math.IEEEremainder(Color.RGBtoHSB(first.getRed(), first.getGreen(), first.getBlue(), null)[0]
                - Color.RGBtoHSB(second.getRed(), second.getGreen(), second.getBlue(), null)[0], 1));
    }
}
