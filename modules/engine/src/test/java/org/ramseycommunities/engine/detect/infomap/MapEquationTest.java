package org.ramseycommunities.engine.detect.infomap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.generate.Models;
import org.ramseycommunities.engine.generate.RandomGraph;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.graph.Shapes;
import org.ramseycommunities.engine.run.Run;

class MapEquationTest {
    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("org.ramseycommunities.engine.detect.ReferenceScores#all")
    void equalsInfomap(String name, EdgeList edges, Partition partition, JsonObject expected) {
        JsonObject codelengths = expected.getAsJsonObject("infomap");
        assertTrue(codelengths.size() > 0);
        for (String strength : codelengths.keySet()) {
            Detection detection = Detection.evaluate(Detectors.INFOMAP, strength(Double.parseDouble(strength)), edges,
                    partition, Run.seeded(1));
            assertEquals(codelengths.get(strength).getAsDouble(), detection.score().total(), 1e-6, strength);
        }
    }

    @Test
    void aHeavyLoopCountsOnceInThePriorAsInInfomap() {
        EdgeList edges = new EdgeList.Builder(4, 0).link(0, 0, 5).link(0, 1).link(1, 2, 2).link(2, 3).build();
        assertEquals(1.8257891372130237, find(1, edges).oneGroupScore().total(), 1e-9);
    }

    @Test
    void flowIsTheShareOfLinkEndsPlusThePrior() {
        EdgeList path = new EdgeList.Builder(3, 0).link(0, 1).link(1, 2).build();
        assertArrayEquals(new double[] {0.25, 0.5, 0.25}, find(0, path).nodeValues().get("Flow"), 1e-12);
        double end = (1 + Math.log(3)) / (4 + 3 * Math.log(3));
        assertArrayEquals(new double[] {end, 1 - 2 * end, end}, find(1, path).nodeValues().get("Flow"), 1e-12);
    }

    @Test
    void flowSettlesOnADirectedCycleUnderAFaintPrior() {
        EdgeList cycle = new EdgeList.Builder(4, 0).arc(0, 2, 1).arc(2, 1, 1).arc(1, 0, 1).arc(3, 0, 1).build();
        assertArrayEquals(new double[] {1.0 / 3, 1.0 / 3, 1.0 / 3, 0}, find(1e-9, cycle).nodeValues().get("Flow"),
                1e-6);
    }

    @Test
    void explainsOneModuleOnASparseGraph() {
        EdgeList path = Shapes.cliqueChain(150, 2, 0);
        Detection whole = find(1, path);
        assertEquals(1, whole.partition().groupCount());
        String remarks = String.join(" ", whole.remarks());
        assertTrue(remarks.contains("sparse: a node has 2.0 links") && remarks.contains("5.7 more")
                && remarks.contains("lower strength"), remarks);
        assertTrue(find(0.5, path).partition().groupCount() > 1);
    }

    @Test
    void withoutThePriorItDividesNoiseAndSaysSo() {
        Detection noise = find(0, RandomGraph.of(500, 1000, 1));
        assertTrue(noise.partition().groupCount() > 10);
        assertTrue(noise.remarks().get(0).contains("random"));
    }

    @Test
    void theFullSearchDividesJustTheGraphsThatHaveAWitness() {
        int witnessed = 0;
        for (int seed = 0; seed < 100; seed++) {
            EdgeList nearThreshold = Models.LS.grow(160, Settings.DEFAULTS, Run.seeded(seed));
            boolean found = Detection.findWitness(Detectors.INFOMAP, Settings.DEFAULTS, nearThreshold, Run.seeded(1))
                    .partition().groupCount() > 1;
            assertEquals(found, find(1, nearThreshold).partition().groupCount() > 1);
            witnessed += found ? 1 : 0;
        }
        // Infomap 2.9.2 divides 33 of these graphs.
        assertTrue(witnessed >= 33 && witnessed < 60, witnessed + " witnesses");
    }

    private static Detection find(double strength, EdgeList edges) {
        return Detection.find(Detectors.INFOMAP, strength(strength), edges, Run.seeded(1));
    }

    private static Settings strength(double strength) {
        return Settings.DEFAULTS.with(InfomapDetector.STRENGTH, strength);
    }
}
