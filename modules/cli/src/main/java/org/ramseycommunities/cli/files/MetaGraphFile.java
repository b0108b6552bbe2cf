package org.ramseycommunities.cli.files;

import java.util.Set;
import org.gephi.io.exporter.plugin.ExporterGEXF;
import org.gephi.io.exporter.plugin.ExporterGML;
import org.gephi.io.exporter.plugin.ExporterGraphML;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.workspace.export.OutputFile;

/** A file for the meta-network, in a format that keeps the columns of nodes and edges. Checked when it is made. */
public final class MetaGraphFile {
    private final OutputFile file;
    private final String extension;

    public MetaGraphFile(OutputFile file) {
        this.file = file;
        extension = Format.extension(file.path());
        if (!Set.of("gexf", "graphml", "gml").contains(extension)) {
            throw new InputException("Cannot write " + file.path() + ": the name must end in .gexf, .graphml or .gml. "
                    + "Use --csv for tables and --plot for pictures.");
        }
    }

    public void write(Workspace workspace) {
        file.writeText(text -> {
            if (extension.equals("gml")) {
                GephiExport.run(new ExporterGML(), workspace, new GmlQuoting(text));
            } else {
                GephiExport.run(extension.equals("gexf") ? new ExporterGEXF() : new ExporterGraphML(), workspace, text);
            }
        });
    }
}
