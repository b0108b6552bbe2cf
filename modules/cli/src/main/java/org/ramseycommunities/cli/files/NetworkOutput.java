package org.ramseycommunities.cli.files;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.function.Consumer;
import org.gephi.graph.api.Column;
import org.gephi.io.exporter.plugin.ExporterGEXF;
import org.gephi.io.exporter.plugin.ExporterGML;
import org.gephi.io.exporter.plugin.ExporterGraphML;
import org.gephi.io.exporter.plugin.ExporterPajek;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.generate.Footprint;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.workspace.Colouring;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.ResultColumns;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.export.OutputFile;

/** A file that will hold a network or its picture, in the format of its extension. Checked when it is made. */
public final class NetworkOutput {
    /** What Gephi's graph takes beside the engine's, in bytes a node and an edge. */
    private static final Footprint IN_GEPHI = Footprint.ENGINE.plus(450, 350);

    private final Format format;
    private final OutputFile file;
    private final Consumer<String> notes;

    /** {@code others} are the command's other files, and may be null. {@code notes} hears what the format loses. */
    public NetworkOutput(Path path, Consumer<String> notes, Path... others) {
        format = Format.toWrite(path);
        file = new OutputFile(path, others);
        this.notes = notes;
    }

    /** The memory that a network takes on its way into this file. */
    public Footprint footprint() {
        return format.isTable() ? Footprint.ENGINE : IN_GEPHI;
    }

    /** Refuses a network that is too large for this file. Call it before computing. */
    public void checkSize(int nodes, double edges) {
        if (format.isPicture() && nodes + edges > Picture.mostElements(format)) {
            throw new InputException("Cannot draw " + file.path() + ": the limit for this format is "
                    + Numbers.whole(Picture.mostElements(format)) + " nodes and edges in all, and the network has "
                    + Numbers.whole(Math.round(nodes + edges)) + ". Write a .gexf file.");
        }
        if (footprint().copiesThatFit(nodes, edges) == 0) {
            throw new InputException("Cannot write " + file.path() + ": a network of this size needs more memory than "
                    + "Java has. Write a .csv file, or give Java more (-Xmx).");
        }
    }

    /** Writes a network with a detection's columns and colours. */
    public void write(Network network, Detection detection, Run run) {
        Partition partition = detection.partition();
        if (format.isTable()) {
            writeTable(network, format == Format.EDGE_LIST ? null : partition);
        } else {
            if (!network.isPlaced()) {
                Layout.byGroup(network, detection, run);
            }
            Snapshot nodes = network.inGephi();
            Column column = ResultColumns.write(nodes, detection).get(0);
            boolean coloured = Colouring.apply(nodes.workspace(), column, partition.groupCount());
            export(network, coloured ? partition : null);
        }
        if (format == Format.PAJEK || format == Format.EDGE_LIST) {
            notes.accept(file.path() + " has no place for communities. Use --partition-out, or write a .gexf file.");
        }
    }

    /** Writes a network whose edges are new, so that it gets a new layout. */
    public void write(Network network, Run run) {
        write(network, run, nodes -> { });
    }

    /** The same, with the node columns that {@code columns} adds if the format holds any. */
    public void write(Network network, Run run, Consumer<Snapshot> columns) {
        if (format.isTable()) {
            writeTable(network, null);
        } else {
            Layout.byStructure(network, run);
            if (format == Format.GEXF || format == Format.GRAPHML || format == Format.GML) {
                columns.accept(network.inGephi());
            }
            export(network, null);
        }
    }

    private void export(Network network, Partition groups) {
        Snapshot nodes = network.inGephi();
        if (format.isPicture()) {
            file.write(stream -> new Picture(nodes, groups).write(format, stream));
        } else if (format == Format.GML) {
            file.writeText(text -> GephiExport.run(new ExporterGML(), nodes.workspace(), new GmlQuoting(text)));
        } else {
            file.writeText(text -> GephiExport.run(format == Format.GEXF ? new ExporterGEXF()
                    : format == Format.GRAPHML ? new ExporterGraphML() : new ExporterPajek(), nodes.workspace(), text));
        }
    }

    private void writeTable(Network network, Partition groups) {
        EdgeList edges = network.edges();
        file.writeText(text -> EdgeTableWriter.write(network, groups, format, text));
        BitSet linked = new BitSet();
        for (int edge = 0; edge < edges.size(); edge++) {
            linked.set(edges.source(edge));
            linked.set(edges.target(edge));
        }
        if (linked.cardinality() < edges.nodeCount()) {
            notes.accept(file.path() + " lists edges, so it lacks "
                    + Numbers.count(edges.nodeCount() - linked.cardinality(), "isolated node") + ". GEXF keeps them.");
        }
    }
}
