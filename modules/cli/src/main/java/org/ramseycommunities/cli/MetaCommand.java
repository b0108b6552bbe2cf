package org.ramseycommunities.cli;

import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.run.Run;
import picocli.CommandLine.Command;

@Command(name = "meta", hidden = true)
final class MetaCommand extends Subcommand {
    @Override
    Result compute(Run run) {
        throw new InputException("This command is not available yet.");
    }
}
