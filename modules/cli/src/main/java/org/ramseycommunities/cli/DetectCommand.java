package org.ramseycommunities.cli;

import java.nio.file.Path;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.files.NetworkOutput;
import org.ramseycommunities.cli.files.PartitionTable;
import org.ramseycommunities.cli.options.MethodOptions;
import org.ramseycommunities.cli.output.DetectionResult;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.export.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "detect", description = "Find a network's communities, or that it has none.")
final class DetectCommand extends NetworkCommand {
    @Option(names = {"-o", "--output"}, paramLabel = "FILE",
            description = "Write the network, coloured by community: " + OUTPUT_FORMATS)
    private Path networkPath;

    @Option(names = "--partition-out", paramLabel = "CSV", description = "Write each node's group: Id,Community.")
    private Path partitionPath;

    @Mixin
    private MethodOptions method;

    @Override
    Result compute(Run run) {
        boolean directed = method.isDirected();
        NetworkOutput networkFile = networkPath == null ? null : new NetworkOutput(networkPath, this::note, file());
        OutputFile partitionFile = partitionPath == null ? null : new OutputFile(partitionPath, file(), networkPath);
        Network network = readNetwork(directed);
        if (networkFile != null) {
            networkFile.checkSize(network.edges().nodeCount(), network.edges().size());
        }
        step("Searching");
        Detection detection = Detection.find(method.detector(), method.settings(), network.edges(), run);
        if (partitionFile != null) {
            PartitionTable.write(partitionFile, network.ids(), detection.hierarchy());
        }
        if (networkFile != null) {
            step("Writing " + networkPath.getFileName());
            networkFile.write(network, detection, run);
        }
        return DetectionResult.found(detection);
    }
}
