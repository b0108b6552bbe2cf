package org.ramseycommunities.cli.ramsey;

import org.ramseycommunities.cli.options.MethodOptions;
import org.ramseycommunities.cli.options.ModelOptions;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.ramsey.Experiment;
import org.ramseycommunities.engine.ramsey.Plan;
import org.ramseycommunities.engine.ramsey.Precision;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A mixin: the model, the method, and any sweep of one of their parameters. */
public final class PlanOptions {
    @Mixin
    private ModelOptions model;

    @Mixin
    private MethodOptions method;

    @Option(names = "--sweep", paramLabel = "KEY=VALUES", order = 300,
            description = "Repeat for each value of one option of the model or the method, as in p=0.1,0.2 or L=1..8. "
                    + "Values that hold commas are separated by semicolons: 'K=1,2;1,2,3'.")
    private String sweep;

    public Plan plan(long seed, Precision precision) {
        Plan plan = Plan.of(Experiment.of(model.model(), model.settings(), method.detector(), method.settings(), seed)
                .withRewiring(model.isRewired()), precision);
        if (sweep == null) {
            return plan;
        }
        String[] parts = sweep.split("=", 2);
        if (parts.length < 2) {
            throw new InputException("--sweep needs a key and its values, as in L=1,2,3, not \"" + sweep + "\".");
        }
        return plan.sweeping(parts[0].strip(), parts[1]);
    }
}
