package org.ramseycommunities.cli.files;

import java.awt.Color;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.gephi.graph.api.Edge;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.Node;
import org.gephi.io.exporter.preview.PDFExporter;
import org.gephi.io.exporter.preview.SVGExporter;
import org.gephi.preview.api.PreviewController;
import org.gephi.preview.api.PreviewProperties;
import org.gephi.preview.api.PreviewProperty;
import org.gephi.preview.types.DependantColor;
import org.gephi.preview.types.EdgeColor;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.workspace.Snapshot;

/** Draws a placed network through Gephi's Preview. It restyles the workspace, so nothing else is written from it. */
final class Picture {
    /** The longer side, in pixels and in the units to which the layout is scaled. */
    private static final int SIDE = 2000;
    private static final int PAGE_POINTS = 600;
    private static final double NARROWEST = 0.3;
    private static final Color PLAIN_NODE = new Color(0x4E79A7);
    private static final Color BETWEEN_GROUPS = new Color(0x9AA0A6);

    private final Snapshot snapshot;
    private final Graph graph;
    private final Partition groups;
    private double width;
    private double height;

    /** Nodes keep their colours if there are {@code groups}, which may be null. */
    Picture(Snapshot snapshot, Partition groups) {
        this.snapshot = snapshot;
        this.groups = groups;
        graph = snapshot.graphModel().getGraph();
    }

    /** The most nodes and edges together. Beyond it, drawing takes minutes or no viewer opens the file. */
    static int mostElements(Format format) {
        return format == Format.PNG ? 4_000_000 : 1_000_000;
    }

    void write(Format format, OutputStream stream) throws IOException {
        Node[] nodes = graph.getNodes().toArray();
        scale(nodes);
        double radius = Math.min(26, 0.17 * Math.sqrt(width * height / nodes.length));
        styleNodes(nodes, Math.max(radius, 1.2));
        styleEdges();
        stylePreview(radius);
        if (format == Format.PNG) {
            PngCanvas.write(snapshot.workspace(), stream);
        } else if (format == Format.PDF) {
            PDFExporter pdf = new PDFExporter();
            pdf.setPageSize(new PDRectangle((float) width * PAGE_POINTS / SIDE, (float) height * PAGE_POINTS / SIDE));
            GephiExport.run(pdf, snapshot.workspace(), stream);
        } else {
            GephiExport.run(new SVGExporter(), snapshot.workspace(),
                    new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        }
    }

    private void scale(Node[] nodes) {
        DoubleSummaryStatistics xs = Arrays.stream(nodes).mapToDouble(Node::x).summaryStatistics();
        DoubleSummaryStatistics ys = Arrays.stream(nodes).mapToDouble(Node::y).summaryStatistics();
        double across = xs.getMax() - xs.getMin();
        double down = ys.getMax() - ys.getMin();
        double factor = across + down == 0 ? 1 : SIDE / Math.max(across, down);
        for (Node node : nodes) {
            node.setPosition((float) ((node.x() - xs.getMin()) * factor), (float) ((node.y() - ys.getMin()) * factor));
        }
        width = Math.max(across * factor, NARROWEST * SIDE);
        height = Math.max(down * factor, NARROWEST * SIDE);
    }

    /** A node of mean degree has about the given radius, and hubs are larger. */
    private void styleNodes(Node[] nodes, double radius) {
        double meanDegree = Math.max(1, 2.0 * graph.getEdgeCount() / nodes.length);
        for (Node node : nodes) {
            double share = 0.5 + 0.5 * Math.sqrt(graph.getDegree(node) / meanDegree);
            node.setSize((float) (radius * Math.min(share, 6)));
            if (groups == null) {
                node.setColor(PLAIN_NODE);
            }
        }
    }

    /** An edge inside a group has the group's colour, so that groups show even where their nodes are specks. */
    private void styleEdges() {
        int[] groupByStoreId = new int[snapshot.graphModel().getMaxNodeStoreId() + 1];
        for (int node = 0; groups != null && node < snapshot.nodeCount(); node++) {
            groupByStoreId[snapshot.node(node).getStoreId()] = groups.groupOf(node);
        }
        for (Edge edge : graph.getEdges().toArray()) {
            boolean inside = groupByStoreId[edge.getSource().getStoreId()]
                    == groupByStoreId[edge.getTarget().getStoreId()];
            edge.setColor(inside ? edge.getSource().getColor() : BETWEEN_GROUPS);
            edge.setAlpha(inside ? 1 : (float) Math.max(0.12, 0.8 - 0.3 * crowding()));
        }
    }

    /** 0 up to 300 edges, and 1 more for each tenfold. Edges get thinner and fainter with it. */
    private double crowding() {
        return Math.log10(Math.max(1, graph.getEdgeCount() / 300.0));
    }

    private void stylePreview(double radius) {
        PreviewProperties style =
                Lookup.getDefault().lookup(PreviewController.class).getModel(snapshot.workspace()).getProperties();
        double crowding = crowding();
        style.putValue(PreviewProperty.BACKGROUND_COLOR, Color.WHITE);
        style.putValue(PreviewProperty.NODE_BORDER_COLOR, new DependantColor(Color.WHITE));
        style.putValue(PreviewProperty.NODE_BORDER_FIXED, true);
        style.putValue(PreviewProperty.NODE_BORDER_WIDTH, radius < 3 ? 0f : (float) radius / 8);
        style.putValue(PreviewProperty.EDGE_COLOR, new EdgeColor(EdgeColor.Mode.ORIGINAL));
        style.putValue(PreviewProperty.EDGE_CURVED, false);
        style.putValue(PreviewProperty.EDGE_OPACITY, (float) Math.max(25, 60 - 12 * crowding));
        style.putValue(PreviewProperty.EDGE_THICKNESS, (float) Math.max(0.7, 3 - 1.2 * crowding));
        style.putValue(PreviewProperty.EDGE_RESCALE_WEIGHT, true);
        style.putValue(PreviewProperty.EDGE_RESCALE_WEIGHT_MIN, 0.8f);
        style.putValue(PreviewProperty.EDGE_RESCALE_WEIGHT_MAX, 4f);
        style.putValue(PreviewProperty.ARROW_SIZE, crowding < 0.5 ? 5f : 0f);
    }
}
