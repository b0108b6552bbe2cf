package org.ramseycommunities.cli;

import static org.ramseycommunities.workspace.PartitionColumns.BIRTH_ID;
import static org.ramseycommunities.workspace.PartitionColumns.BIRTH_TITLE;
import static org.ramseycommunities.workspace.PartitionColumns.PLANTED_TITLE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gephi.graph.api.Column;
import org.gephi.graph.api.Origin;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.files.NetworkOutput;
import org.ramseycommunities.cli.options.DescribedOptions;
import org.ramseycommunities.cli.options.ModelOptions;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.generate.Generation;
import org.ramseycommunities.engine.generate.Model;
import org.ramseycommunities.engine.generate.Rewiring;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.ResultColumns;
import org.ramseycommunities.workspace.Snapshot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Grow a network by a model's rule.")
final class GenerateCommand extends Subcommand {
    @Option(names = {"-n", "--nodes"}, paramLabel = "N", required = true, description = "The number of nodes.")
    private String nodes;

    @Option(names = {"-o", "--output"}, paramLabel = "FILE", required = true,
            description = "Write the network: " + NetworkCommand.OUTPUT_FORMATS)
    private Path path;

    @Mixin
    private ModelOptions options;

    @Override
    Result compute(Run run) {
        Model model = options.model();
        Settings settings = options.settings();
        NetworkOutput output = new NetworkOutput(path, this::note);
        int requested = Model.NODES.parse(nodes);
        int size = Generation.check(model, settings, requested, output.footprint());
        output.checkSize(size, model.expectedEdges(size, settings));
        step("Growing");
        Generation grown = Generation.grow(model, settings, requested, output.footprint(), run);
        EdgeList edges = grown.edges();
        double seconds = grown.seconds();
        List<String> remarks = new ArrayList<>(grown.notes());
        Result result = new Result().put("model", model.id()).put("nodes", edges.nodeCount())
                .put("edges", edges.size()).put("rewired", options.isRewired());
        if (options.isRewired()) {
            step("Rewiring");
            Rewiring rewiring = Rewiring.of(grown, run);
            edges = rewiring.edges();
            seconds += rewiring.seconds();
            remarks.addAll(rewiring.notes());
            result.put("swaps", rewiring.swaps());
        }
        step("Writing " + path.getFileName());
        output.write(Network.numbered(edges), run, inGephi -> addColumns(inGephi, grown));
        result.line("%s%s: %s and %s, from seed %d in %.3f s.", grown.label(), options.isRewired() ? ", rewired" : "",
                Numbers.count(edges.nodeCount(), "node"), Numbers.count(edges.size(), "edge"), run.seed(), seconds);
        remarks.forEach(remark -> result.line("%s", remark));
        return result.put("seconds", seconds).put("seed", run.seed())
                .put("settings", DescribedOptions.texts(model, settings)).put("remarks", remarks);
    }

    private static void addColumns(Snapshot nodes, Generation grown) {
        Column birth = nodes.graphModel().getNodeTable().addColumn(BIRTH_ID, BIRTH_TITLE, Integer.class,
                Origin.DATA, null, false);
        for (int node = 0; node < nodes.nodeCount(); node++) {
            nodes.node(node).setAttribute(birth, node);
        }
        grown.planted()
                .ifPresent(groups -> new ResultColumns(nodes).groups("planted", PLANTED_TITLE, groups).write());
    }
}
