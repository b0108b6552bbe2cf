package org.ramseycommunities.cli.files;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.files.TextTable;

/** Writes a network with one edge a row, and the groups of its ends if there are any. It does not start Gephi. */
final class EdgeTableWriter {
    private EdgeTableWriter() {
    }

    /** A plain edge list has types only if it is directed, and a header only if it could be misread without. */
    static void write(Network network, Partition groups, Format format, Writer text) throws IOException {
        EdgeList edges = network.edges();
        boolean weighted = IntStream.range(0, edges.size()).anyMatch(edge -> edges.weight(edge) != 1);
        boolean typed = format != Format.EDGE_LIST || IntStream.range(0, edges.size()).anyMatch(edges::isDirected);
        List<String> header = new ArrayList<>(List.of("Source", "Target"));
        header.addAll(typed ? List.of("Type") : List.of());
        header.addAll(weighted ? List.of("Weight") : List.of());
        header.addAll(groups != null ? List.of("Source community", "Target community") : List.of());
        List<List<String>> others = new ArrayList<>();
        network.edgeColumns().forEach((name, cells) -> {
            if (typed && !header.contains(name)) {
                header.add(name);
                others.add(cells);
            }
        });
        TableWriter table = new TableWriter(text, format == Format.CSV ? ',' : format == Format.TSV ? '\t' : ' ');
        if (typed || weighted && mayBeRowNumbers(network) || !network.ids().stream().allMatch(TextTable::isNumber)) {
            table.row(header);
        }
        List<Object> row = new ArrayList<>();
        for (int edge = 0; edge < edges.size(); edge++) {
            row.clear();
            row.add(network.ids().get(edges.source(edge)));
            row.add(network.ids().get(edges.target(edge)));
            if (typed) {
                row.add(edges.isDirected(edge) ? "Directed" : "Undirected");
            }
            if (weighted) {
                row.add(edges.weight(edge));
            }
            if (groups != null) {
                row.add(groups.groupOf(edges.source(edge)));
                row.add(groups.groupOf(edges.target(edge)));
            }
            for (List<String> cells : others) {
                row.add(cells.get(edge).isEmpty() ? null : cells.get(edge));
            }
            table.row(row);
        }
    }

    private static boolean mayBeRowNumbers(Network network) {
        EdgeList edges = network.edges();
        return IntStream.range(1, edges.size()).allMatch(edge -> edges.source(edge) > edges.source(edge - 1));
    }
}
