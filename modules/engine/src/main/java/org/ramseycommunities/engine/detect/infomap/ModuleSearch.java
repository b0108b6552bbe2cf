package org.ramseycommunities.engine.detect.infomap;

import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.MultilevelSearch;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** One trial of Infomap: how many rounds of the multilevel search to make, and from where. */
final class ModuleSearch {
    private static final int MAX_ROUNDS = 10;
    private static final double WORTHWHILE_BITS = 0.02;
    private static final double CLEARLY_SHORTER = -1e-5;

    private final Modules modules;
    private final MultilevelSearch search;
    private final Run run;

    ModuleSearch(Level finest, Flow flow, Run run) {
        modules = new Modules(flow);
        search = new MultilevelSearch(finest, run);
        this.run = run;
    }

    Partition best() {
        return searchUntil(Double.NEGATIVE_INFINITY);
    }

    Partition witness() {
        return searchUntil(CLEARLY_SHORTER);
    }

    private Partition searchUntil(double goodEnough) {
        search.build(modules);
        for (int round = 1; round <= MAX_ROUNDS && modules.count() > 1 && modules.cost() > goodEnough; round++) {
            run.progress(round / (round + 2.0));
            double gain = search.refine();
            if (gain < WORTHWHILE_BITS || modules.cost() > 5 * gain) {
                break;
            }
        }
        return Partition.of(search.labels());
    }
}
