package org.ramseycommunities.engine.detect;

import org.ramseycommunities.engine.describe.Described;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.run.Run;

/** A method of finding communities. {@link Detection} runs it; {@link Detectors} lists them all. */
public interface Detector extends Described {
    Parameter<Integer> EFFORT = Parameter.integer("effort", "Effort",
            "Independent starts, run on all cores. The best is kept, so more is never worse.", 1, 1, 10_000);

    Parameter<EdgeRules.Direction> DIRECTION = Parameter.choice("direction", "Direction",
            "Automatic uses direction only if all edges are directed and they are not all reciprocated.",
            EdgeRules.Direction.AUTOMATIC);

    Parameter<Boolean> HIERARCHY = Parameter.flag("hierarchy", "Hierarchy",
            "Find groups within groups. This also resolves small groups that a single level merges.", false);

    /** How this method counts edges under these settings. */
    EdgeRules edgeRules(Settings settings);

    /** Prepares the score of a graph that {@link #edgeRules} made. The run is for cancelling. */
    Objective objective(Graph graph, Settings settings, Run run);
}
