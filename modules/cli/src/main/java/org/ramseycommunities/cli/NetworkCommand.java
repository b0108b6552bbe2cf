package org.ramseycommunities.cli;

import java.nio.file.Path;
import org.ramseycommunities.cli.files.Network;
import picocli.CommandLine.Parameters;

/** A command whose first argument is a network's file. */
abstract class NetworkCommand extends Subcommand {
    static final String OUTPUT_FORMATS = "gexf, graphml, gml, net, csv, tsv or txt; or as a picture: png, svg or pdf.";

    @Parameters(index = "0", paramLabel = "FILE",
            description = "The network: GEXF, GraphML, GML, Pajek (.net), CSV, TSV or a plain edge list.")
    private Path file;

    final Path file() {
        return file;
    }

    /** Reads the file. {@code directed} applies to edges whose direction the file does not declare. */
    final Network readNetwork(boolean directed) {
        step("Reading " + file.getFileName());
        return Network.read(file, directed, this::note);
    }
}
