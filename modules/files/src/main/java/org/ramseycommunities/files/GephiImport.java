package org.ramseycommunities.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gephi.io.importer.api.EdgeDirection;
import org.gephi.io.importer.api.EdgeDirectionDefault;
import org.gephi.io.importer.api.EdgeDraft;
import org.gephi.io.importer.api.EdgeMergeStrategy;
import org.gephi.io.importer.api.Issue;
import org.gephi.io.importer.api.NodeDraft;
import org.gephi.io.importer.api.Report;
import org.gephi.io.importer.impl.EdgeDraftImpl;
import org.gephi.io.importer.impl.ElementFactoryImpl;
import org.gephi.io.importer.impl.ImportContainerImpl;
import org.gephi.io.importer.plugin.file.ImporterGEXF;
import org.gephi.io.importer.plugin.file.ImporterGML;
import org.gephi.io.importer.plugin.file.ImporterGraphML;
import org.gephi.io.importer.plugin.file.ImporterPajek;
import org.gephi.io.importer.spi.FileImporter;
import org.gephi.io.processor.plugin.DefaultProcessor;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.generate.Footprint;
import org.ramseycommunities.workspace.NewWorkspace;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.Workspaces;

/**
 * Runs one of Gephi's importers. It leaves out the steps in which Gephi merges repeated edges, drops weightless ones,
 * makes undeclared ones directed and draws unseeded positions, and refuses a file of which Gephi would skip a part.
 */
public final class GephiImport {
    private static final int XML_HEAD = 1 << 20;
    private static final Pattern GRAPH_WITHOUT_DEFAULT = Pattern.compile("<graph(?![^>]*edgedefault)(?=[\\s>])");
    /** A draft of each node and edge is held beside Gephi's graph. */
    private static final Footprint WITH_DRAFTS = Footprint.ENGINE.plus(600, 400);

    private final Path path;
    private final Consumer<String> notes;
    private final Drafts drafts = new Drafts();

    /** Stays mixed whatever the file's default, because Gephi drops an edge that differs from the default. */
    private final class Drafts extends ImportContainerImpl {
        private EdgeDirectionDefault declared = EdgeDirectionDefault.MIXED;

        /** NetworkX numbers the edges of each pair from 0, and Gephi would keep one edge of each number. */
        private final ElementFactoryImpl factory = new ElementFactoryImpl(this) {
            @Override
            public EdgeDraftImpl newEdgeDraft(String id) {
                return edgeExists(id) ? newEdgeDraft(id + "_" + getEdgeCount()) : super.newEdgeDraft(id);
            }
        };

        @Override
        public ElementFactoryImpl factory() {
            return factory;
        }

        @Override
        public void addNode(NodeDraft node) {
            super.addNode(node);
            checkRoom();
        }

        @Override
        public void addEdge(EdgeDraft edge) {
            super.addEdge(edge);
            checkRoom();
        }

        private void checkRoom() {
            if ((getNodeCount() + getEdgeCount()) % Room.EDGES_BETWEEN_CHECKS == 0) {
                Room.check(path, WITH_DRAFTS, getNodeCount(), getEdgeCount());
            }
        }

        @Override
        public void setEdgeDefault(EdgeDirectionDefault direction) {
            declared = direction;
        }
    }

    private GephiImport(Path path, Consumer<String> notes) {
        this.path = path;
        this.notes = notes;
    }

    /** Opens a file that is no table as a new workspace. One that is refused leaves none. */
    public static Workspace read(Path path, Format format, boolean directed, Consumer<String> notes) {
        GephiImport reading = new GephiImport(path, notes);
        Drafts drafts = TextFile.read(path, text -> reading.parse(format, text, directed));
        if (drafts.getNodeCount() == 0) {
            throw new InputException(path + " has no nodes. Is it really a " + Format.extension(path) + " file?");
        }
        reading.settleDirections(directed);
        return reading.process();
    }

    /** Whether the file of this graph placed its nodes. Those that it did not place lie at the origin. */
    public static boolean gavePositions(Snapshot graph) {
        long atOrigin = IntStream.range(0, graph.nodeCount()).mapToObj(graph::node)
                .filter(node -> node.x() == 0 && node.y() == 0).count();
        return 2 * atOrigin < graph.nodeCount();
    }

    private Drafts parse(Format format, BufferedReader text, boolean directed) throws IOException {
        if (format == Format.GEXF) {
            run(new ImporterGEXF(), text);
        } else if (format == Format.GRAPHML) {
            run(new ImporterGraphML(), withEdgeDefault(text, directed));
        } else if (format == Format.GML) {
            run(new ImporterGML(), new StringReader(new GmlText(path, text).mended()));
        } else {
            PajekText pajek = new PajekText(path, text);
            run(new ImporterPajek(), new StringReader(pajek.readVertices()));
            pajek.readLinks(drafts);
        }
        return drafts;
    }

    /** The GraphML importer takes a missing default for directed, and does not tell that it was missing. */
    private static Reader withEdgeDefault(BufferedReader text, boolean directed) throws IOException {
        char[] head = new char[XML_HEAD];
        String start = new String(head, 0, Math.max(0, text.read(head)));
        char[] declared = GRAPH_WITHOUT_DEFAULT.matcher(start)
                .replaceFirst("<graph edgedefault=\"" + (directed ? "" : "un") + "directed\"").toCharArray();
        PushbackReader whole = new PushbackReader(text, declared.length + 1);
        whole.unread(declared);
        return whole;
    }

    private void run(FileImporter importer, Reader text) throws IOException {
        importer.setReader(text);
        try {
            importer.execute(drafts);
        } catch (RuntimeException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            if (cause instanceof InputException) {
                throw (InputException) cause;
            }
            if (cause instanceof IOException) {
                throw (IOException) cause;
            }
            throw new IOException("it is not valid " + Format.extension(path) + " (" + cause.getMessage() + ")",
                    failure);
        }
        check(importer.getReport());
    }

    private void settleDirections(boolean directed) {
        boolean usual = drafts.declared == EdgeDirectionDefault.MIXED ? directed
                : drafts.declared == EdgeDirectionDefault.DIRECTED;
        List<EdgeDraft> arcs = new ArrayList<>();
        List<EdgeDraft> links = new ArrayList<>();
        for (EdgeDraft edge : drafts.getEdges()) {
            if (edge.getDirection() == null) {
                edge.setDirection(usual ? EdgeDirection.DIRECTED : EdgeDirection.UNDIRECTED);
            }
            (edge.getDirection() == EdgeDirection.DIRECTED ? arcs : links).add(edge);
        }
        if (!arcs.isEmpty() && !links.isEmpty()) {
            Set<Set<NodeDraft>> pairs = new HashSet<>();
            arcs.forEach(arc -> pairs.add(endsOf(arc)));
            links.stream().filter(link -> pairs.contains(endsOf(link)))
                    .forEach(link -> link.setType(NewWorkspace.SECOND_TYPE));
        }
    }

    private static Set<NodeDraft> endsOf(EdgeDraft edge) {
        return Set.copyOf(List.of(edge.getSource(), edge.getTarget()));
    }

    private Workspace process() {
        // The container's only warnings are of nodes and edges that it has dropped for a repeated id.
        for (Issue issue : issuesOf(drafts.getReport())) {
            if (issue.getLevel() != Issue.Level.INFO) {
                throw refusal(issue);
            }
        }
        for (NodeDraft node : drafts.getNodes()) {
            if (node.getLabel() == null) {
                node.setLabel(node.getId());
            }
        }
        drafts.setEdgesMergeStrategy(EdgeMergeStrategy.NO_MERGE);
        Workspace workspace = newWorkspace();
        DefaultProcessor processor = new DefaultProcessor();
        processor.setContainers(new Drafts[] {drafts});
        processor.setWorkspace(workspace);
        boolean whole = false;
        try {
            processor.process();
            check(processor.getReport());
            whole = true;
        } catch (IllegalArgumentException unfit) {
            throw new InputException("Cannot read " + path + ": " + unfit.getMessage() + ".", unfit);
        } finally {
            if (!whole) {
                Workspaces.projects().deleteWorkspace(workspace);
            }
        }
        return workspace;
    }

    /** Files that are opened together must not each start a project. */
    public static synchronized Workspace newWorkspace() {
        return Workspaces.projects().openNewWorkspace();
    }

    private void check(Report report) {
        List<String> warnings = new ArrayList<>();
        for (Issue issue : issuesOf(report)) {
            boolean warning = issue.getLevel() == Issue.Level.WARNING;
            // An unreadable weight is only a warning to Gephi, which then takes 1.
            if (warning && !issue.getMessage().matches("(?is).*weight.*")) {
                warnings.add(issue.getMessage());
            } else if (issue.getLevel() != Issue.Level.INFO) {
                throw refusal(issue);
            }
        }
        if (!warnings.isEmpty()) {
            notes.accept(path + ": " + warnings.get(0)
                    + (warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more warnings)" : ""));
        }
    }

    private static Iterable<Issue> issuesOf(Report report) {
        return report.getIssuesList(Integer.MAX_VALUE);
    }

    private InputException refusal(Issue issue) {
        return new InputException("Cannot read all of " + path + ". Gephi's importer says: " + issue.getMessage());
    }
}
