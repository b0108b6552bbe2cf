package org.ramseycommunities.cli;

import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.options.MethodOptions;
import org.ramseycommunities.cli.options.PartitionOptions;
import org.ramseycommunities.cli.output.DetectionResult;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.run.Run;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "score", description = "Score a given partition of a network against one group.")
final class ScoreCommand extends NetworkCommand {
    @Mixin
    private PartitionOptions groups;

    @Mixin
    private MethodOptions method;

    @Override
    Result compute(Run run) {
        groups.check();
        Network network = readNetwork(method.isDirected());
        Hierarchy given = method.settings().get(Detector.HIERARCHY) ? groups.levelsOf(network)
                : Hierarchy.flat(groups.groupsOf(network).partition());
        step("Scoring");
        return DetectionResult.given(
                Detection.evaluate(method.detector(), method.settings(), network.edges(), given, run));
    }
}
