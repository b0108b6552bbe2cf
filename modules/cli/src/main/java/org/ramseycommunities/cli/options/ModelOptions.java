package org.ramseycommunities.cli.options;

import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.generate.Model;
import org.ramseycommunities.engine.generate.Models;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A mixin: the first argument {@code MODEL}, the options of every model, and {@code --rewired}. */
public final class ModelOptions {
    @Option(names = "--rewired", order = 98, description = "Randomize the network, keeping every node's degree.")
    private boolean rewired;

    private PositionalParamSpec model;
    private DescribedOptions options;

    @Spec
    void addTo(CommandSpec spec) {
        model = PositionalParamSpec.builder().index("0").arity("1").required(true).type(String.class)
                .paramLabel("MODEL").description(DescribedOptions.summaries("One of:", Models.ALL)).build();
        spec.addPositional(model);
        options = new DescribedOptions(spec, "model", Models.ALL.list());
    }

    public Model model() {
        return Models.ALL.byId(model.getValue());
    }

    public Settings settings() {
        return options.settingsFor(model());
    }

    public boolean isRewired() {
        return rewired;
    }
}
