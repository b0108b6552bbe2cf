package org.ramseycommunities.cli;

import java.awt.Dimension;
import org.ramseycommunities.cli.files.Network;
import org.ramseycommunities.cli.options.MethodOptions;
import org.ramseycommunities.cli.options.PlotOption;
import org.ramseycommunities.cli.output.DetectionResult;
import org.ramseycommunities.cli.output.Result;
import org.ramseycommunities.engine.assess.Significance;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.report.GainChart;
import org.ramseycommunities.workspace.report.Html;
import org.ramseycommunities.workspace.report.SignificanceReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "test", description = "Test whether a network's communities are more than its degrees explain.")
final class TestCommand extends NetworkCommand {
    @Option(names = "--rewirings", paramLabel = "N",
            description = "Random networks with the same degrees to compare with. Default: ${DEFAULT-VALUE}.")
    private String rewirings = Settings.DEFAULTS.text(Significance.REWIRINGS);

    @Mixin
    private MethodOptions method;

    @Mixin
    private PlotOption plot;

    @Override
    Result compute(Run run) {
        Settings settings = method.settings().withText(Significance.REWIRINGS, rewirings);
        plot.check(file());
        Network network = readNetwork(method.isDirected());
        step("Searching the network and its rewirings");
        Significance test = Significance.test(method.detector(), settings, network.edges(), run);
        plot.write(test.verdict(), () -> GainChart.of(test), new Dimension(Html.WIDTH, GainChart.HEIGHT));
        return describe(test);
    }

    private static Result describe(Significance test) {
        Detection observed = test.observed();
        Result result = new Result().put("gain", test.gain()).put("nullGains", test.nullGains())
                .put("pValue", test.pValue()).put("significant", test.isSignificant()).put("verdict", test.verdict())
                .put("remarks", test.remarks()).line("%s", test.verdict());
        test.remarks().forEach(remark -> result.line("%s", remark));
        result.table(SignificanceReport.gains(test)).line("")
                .line("Found %s in the network.", Numbers.count(observed.partition().groupCount(), "group"));
        return DetectionResult.addRun(result, observed, test.edgeNotes(), test.seconds());
    }
}
