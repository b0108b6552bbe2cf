package org.ramseycommunities.cli.options;

import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeRules;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin: {@code --method} and the options of every detector. */
public final class MethodOptions {
    private static final int ORDER = 99;

    private OptionSpec method;
    private DescribedOptions options;

    @Spec
    void addTo(CommandSpec spec) {
        String usual = Detectors.ALL.ids().get(0);
        method = OptionSpec.builder("--method").type(String.class).paramLabel("M").defaultValue(usual).order(ORDER)
                .description(DescribedOptions.summaries("Default: " + usual + ".", Detectors.ALL)).build();
        spec.addOption(method);
        options = new DescribedOptions(spec, "method", Detectors.ALL.list());
    }

    public Detector detector() {
        return Detectors.ALL.byId(method.getValue());
    }

    public Settings settings() {
        return options.settingsFor(detector());
    }

    /** Whether {@code --directed} was given. Asking also refuses a wrong method or option. */
    public boolean isDirected() {
        return settings().get(Detector.DIRECTION) == EdgeRules.Direction.DIRECTED;
    }
}
