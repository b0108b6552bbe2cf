package org.ramseycommunities.workspace.report;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.AppliedDetection;
import org.ramseycommunities.workspace.Sketch;
import org.ramseycommunities.workspace.Snapshot;

class DetectionReportTest {
    @ParameterizedTest
    @MethodSource("org.ramseycommunities.workspace.AppliedDetectionTest#detectors")
    void thePrintedTermsSumToThePrintedTotal(Detector detector) {
        AppliedDetection result = run(Sketch.barbell(), detector);
        String report = result.report();
        assertTrue(report.contains("2 dense groups, with a " + result.detection().score().measure().label()), report);
        assertTrue(report.contains(result.detection().score().measure().unit()));
        String table = report.substring(report.indexOf("<table"), report.indexOf("</table>"));
        double[] cells = Pattern.compile(">(-?[0-9,]+\\.[0-9]+)<").matcher(table).results()
                .mapToDouble(match -> Double.parseDouble(match.group(1).replace(",", ""))).toArray();
        int terms = result.detection().score().terms().size();
        assertEquals(2 * terms + 2, cells.length);
        for (int column : new int[] {0, 1}) {
            assertEquals(cells[2 * terms + column],
                    IntStream.range(0, terms).mapToDouble(term -> cells[2 * term + column]).sum(), 0.03);
        }
        assertEquals(result.detection().score().total(), cells[2 * terms], 0.005);
    }

    @Test
    void theSidesOfABipartiteGraphAreNotCalledDense() {
        Sketch sketch = new Sketch();
        IntStream.range(0, 15 * 15).forEach(pair -> sketch.link(pair / 15, 15 + pair % 15));
        String report = run(sketch, Detectors.SBM).report();
        assertTrue(report.contains("found 2 groups, with") && report.contains("They are not dense groups"), report);
    }

    @Test
    void oneGroupIsExplained() {
        AppliedDetection result = run(new Sketch().clique(0, 8), Detectors.SBM);
        String report = result.report();
        assertTrue(report.contains("found no communities") && report.contains("Left as they were."), report);
        assertTrue(report.contains(Html.escape(result.detection().remarks().get(0))));
    }

    @Test
    void labelsStayText() {
        Sketch sketch = Sketch.barbell();
        sketch.node(9).setLabel("<b>profile: a\nb");
        String report = run(sketch, Detectors.SBM).report();
        assertTrue(report.contains("&#60;b&#62;profile&#58; a b"), report);
        assertFalse(report.contains("\n"));
    }

    @Test
    void thousandsOfGroupsGiveAShortReport() {
        Sketch sketch = new Sketch();
        IntStream.range(0, 3000).forEach(pair -> sketch.link(2 * pair, 2 * pair + 1));
        Snapshot snapshot = sketch.snapshot();
        Partition pairs = Partition.of(IntStream.range(0, 6000).map(node -> node / 2).toArray());
        Detection detection =
                Detection.evaluate(Detectors.SBM, Settings.DEFAULTS, snapshot.edges(), pairs, Run.seeded(1));
        String report = new DetectionReport(snapshot, detection).html(List.of(), false);
        assertTrue(report.contains("The 100 largest of 3,000.") && report.contains("2,900 more"));
        assertTrue(report.length() < 90_000, "length " + report.length());
    }

    @Test
    void theHeatMapShowsEdgesPerPairOfNodes() {
        Partition halves = Partition.of(IntStream.range(0, 20).map(node -> node / 10).toArray());
        double[][] densities =
                BlockMatrixChart.densities(EdgeRules.SIMPLE.apply(Sketch.barbell().snapshot().edges()).graph(), halves);
        assertArrayEquals(new double[] {1, 0.01}, densities[0], 1e-12);
        assertArrayEquals(new double[] {0.01, 1}, densities[1], 1e-12);
    }

    private static AppliedDetection run(Sketch sketch, Detector detector) {
        return AppliedDetection.run(sketch.workspace(), detector, Settings.DEFAULTS, Run.seeded(1));
    }
}
