package org.ramseycommunities.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openide.util.lookup.ServiceProvider;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.generate.Models;

/** Whether time grows in step with size, and the engine fits in a small heap. */
@ServiceProvider(service = Suite.class)
public final class ScalingSuite implements Suite {
    private static final int SMALL_WARM_UPS = 2;
    private static final int LARGE_SEEDS = 3;

    @Override
    public String name() {
        return "scaling";
    }

    @Override
    public String summary() {
        return "sbm and infomap on LS at the largest size and ten times that, in a 1 GB heap.";
    }

    @Override
    public void run(Bench bench) throws IOException {
        Sample small = Sample.grown(Models.LS, bench.largest());
        Sample large = Sample.grown(Models.LS, 10 * bench.largest());
        Markdown.table("Scaling in a 1 GB heap", "Method", small.name() + " s", large.name() + " s", "Ratio");
        for (Detector detector : List.of(Detectors.SBM, Detectors.INFOMAP)) {
            if (bench.wants(detector.id())) {
                double smallSeconds = seconds(detector, small, SMALL_WARM_UPS, bench.seeds());
                double largeSeconds = seconds(detector, large, 0, Math.min(LARGE_SEEDS, bench.seeds()));
                Markdown.row(detector.id(), Markdown.figure(smallSeconds), Markdown.figure(largeSeconds),
                        Markdown.figure(largeSeconds / smallSeconds));
            }
        }
        Markdown.paragraph("Medians. Only the smaller graph has a warm-up, so the ratio errs against us.");
    }

    private static double seconds(Detector detector, Sample sample, int warmUps, int seeds) throws IOException {
        try (GraphFile file = new GraphFile(detector.edgeRules(Settings.DEFAULTS).apply(sample.edges()).graph());
                Contender own = OwnContender.start(detector, Settings.DEFAULTS, file, "-Xmx1g")) {
            for (int i = 1; i <= warmUps; i++) {
                own.run(-i);
            }
            return Trial.median(own.repeat(seeds, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY), Trial::seconds);
        }
    }
}
