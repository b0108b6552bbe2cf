package org.ramseycommunities.engine.detect.blockmodel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

class DescriptionLengthTest {
    private static final Settings WEIGHTED = Settings.DEFAULTS.with(BlockModelDetector.WEIGHTS, true);

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("org.ramseycommunities.engine.detect.ReferenceScores#all")
    void equalsGraphTool(String name, EdgeList edges, Partition partition, JsonObject expected) {
        Detection corrected = Detection.evaluate(Detectors.SBM, WEIGHTED, edges, partition, Run.seeded(1));
        Detection plain = Detection.evaluate(Detectors.SBM_PLAIN, WEIGHTED, edges, partition, Run.seeded(1));
        assertEquals(expected.get("sbm").getAsDouble(), corrected.score().total(), 1e-6);
        assertEquals(expected.get("sbmPlain").getAsDouble(), plain.score().total(), 1e-6);
        if (expected.has("planted")) {
            assertEquals(expected.get("planted").getAsDouble(),
                    DescriptionLength.degreeCorrected(corrected.graph()).planted(partition).total(), 1e-6);
        }
    }

    @Test
    void refusesMoreParallelEdgesThanItCanCount() {
        EdgeList edges = new EdgeList.Builder(2, 1).link(0, 1, 2e9).build();
        InputException refusal = assertThrows(InputException.class,
                () -> Detection.find(Detectors.SBM, WEIGHTED, edges, Run.seeded(1)));
        assertTrue(refusal.getMessage().contains("2,000,000,000"), refusal.getMessage());
    }
}
