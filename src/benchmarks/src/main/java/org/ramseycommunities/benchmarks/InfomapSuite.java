package org.ramseycommunities.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openide.util.lookup.ServiceProvider;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.detect.infomap.InfomapDetector;

/** Our Infomap against the original, with and without the prior. */
@ServiceProvider(service = Suite.class)
public final class InfomapSuite implements Suite {
    @Override
    public String name() {
        return "infomap";
    }

    @Override
    public String summary() {
        return "Infomap against the original (two levels, one trial), regularized and then standard.";
    }

    @Override
    public void run(Bench bench) throws IOException {
        List<String> peer = bench.python("original_infomap.py");
        new Duel(bench, Detectors.INFOMAP, Settings.DEFAULTS)
                .run("Regularized Infomap against the original", peer, "--two-level", "--regularized");
        new Duel(bench, Detectors.INFOMAP, Settings.DEFAULTS.with(InfomapDetector.STRENGTH, 0.0))
                .run("Standard Infomap against the original", peer, "--two-level");
    }
}
