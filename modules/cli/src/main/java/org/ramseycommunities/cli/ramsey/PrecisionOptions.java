package org.ramseycommunities.cli.ramsey;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.ramsey.Precision;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin: an option for each parameter of {@link Precision}. */
public final class PrecisionOptions {
    private static final int ORDER = 400;

    private final Map<Parameter<?>, OptionSpec> options = new LinkedHashMap<>();

    @Spec
    void addTo(CommandSpec spec) {
        for (Parameter<?> parameter : Precision.PARAMETERS) {
            String usual = Settings.DEFAULTS.text(parameter);
            OptionSpec option = OptionSpec.builder("--" + parameter.key()).type(String.class).defaultValue(usual)
                    .paramLabel(parameter.kind() == Parameter.Kind.INTEGER ? "N" : "X").order(ORDER + options.size())
                    .description(parameter.help() + " Default: " + usual + ".").build();
            options.put(parameter, option);
            spec.addOption(option);
        }
    }

    public Precision precision() {
        Settings settings = Settings.DEFAULTS;
        for (Map.Entry<Parameter<?>, OptionSpec> option : options.entrySet()) {
            settings = settings.withText(option.getKey(), option.getValue().getValue());
        }
        return Precision.of(settings);
    }
}
