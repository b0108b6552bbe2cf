package org.ramseycommunities.engine.detect.modularity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.detect.multilevel.MoveChecks;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Shapes;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

class ModularityTest {
    @Property(seed = "1", tries = 300)
    void movesAgreeWithAFullRescoring(@ForAll long seed, @ForAll boolean directed) {
        Rng rng = new Rng(seed);
        Graph graph = MoveChecks.multigraph(rng, directed);
        Modularity exact = new Modularity(graph);
        new MoveChecks(partition -> -exact.score(partition).total(), partition -> 0, 1e-5)
                .check(ModularityGroups.finestLevel(graph, 1), ModularityGroups.exact(graph.nodeCount()), rng);
    }

    @Test
    void theBarbellScoresAsByHandAndCarriesAWarning() {
        Detection barbell = Detection.find(Detectors.MODULARITY, Settings.DEFAULTS, Shapes.barbell(), Run.seeded(1));
        assertEquals(90.0 / 91, barbell.score().terms().get(0).value(), 1e-12);
        assertEquals(-0.5, barbell.score().terms().get(1).value(), 1e-12);
        assertEquals(0, barbell.oneGroupScore().total());
        assertTrue(barbell.remarks().get(0).contains("even a random one"));
    }
}
