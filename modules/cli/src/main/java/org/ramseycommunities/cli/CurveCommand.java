package org.ramseycommunities.cli;

import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.run.Run;
import picocli.CommandLine.Command;

@Command(name = "curve", hidden = true)
final class CurveCommand extends Subcommand {
    @Override
    Result compute(Run run) {
        throw new InputException("This command is not available yet.");
    }
}
