package org.ramseycommunities.benchmarks;

import java.io.IOException;
import org.openide.util.lookup.ServiceProvider;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detectors;

/** The assortative detector against Gephi's planted-partition search. */
@ServiceProvider(service = Suite.class)
public final class AssortativeSuite implements Suite {
    @Override
    public String name() {
        return "assortative";
    }

    @Override
    public String summary() {
        return "The assortative detector against Gephi's Statistical Inference, within the time limit.";
    }

    @Override
    public void run(Bench bench) throws IOException {
        new Duel(bench, Detectors.ASSORTATIVE, Settings.DEFAULTS).withTimeLimit()
                .run("Assortative against Gephi's Statistical Inference", Bench.java(GephiContender.class),
                        GephiContender.INFERENCE);
    }
}
