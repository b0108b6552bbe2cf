package org.ramseycommunities.workspace.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.workspace.Numbers;

/** The rows that open "What was run" in every report on a detector. */
final class RunTable {
    static final String HEADING = "What was run";

    private RunTable() {
    }

    /** The method, the graph with the notes on how it was counted, and the given settings. */
    static HtmlTable of(Detection detection, List<Parameter<?>> parameters, List<String> edgeNotes,
            List<String> graphNotes) {
        HtmlTable table = new HtmlTable("ll")
                .row("Method", detection.detector().name() + ". " + detection.detector().summary())
                .row("Graph", Numbers.count(detection.graph().nodeCount(), "node") + " and "
                        + Numbers.count(detection.graph().edgeCount(), "edge") + ". "
                        + Stream.concat(edgeNotes.stream(), graphNotes.stream()).collect(Collectors.joining(" ")));
        for (Parameter<?> parameter : parameters) {
            String text = detection.settings().text(parameter);
            table.row(parameter.label(), parameter.kind() != Parameter.Kind.FLAG ? text
                    : Boolean.parseBoolean(text) ? "yes" : "no");
        }
        return table;
    }
}
