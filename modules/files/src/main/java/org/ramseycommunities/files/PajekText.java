package org.ramseycommunities.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.gephi.io.importer.api.ContainerLoader;
import org.gephi.io.importer.api.EdgeDirection;
import org.gephi.io.importer.api.EdgeDraft;
import org.gephi.io.importer.api.NodeDraft;
import org.ramseycommunities.engine.InputException;

/**
 * Divides a Pajek file. Gephi's importer gets the vertices. The links are read here, because it does not tell
 * {@code *Arcs} from {@code *Edges}, and silently stops at a third section or at a matrix.
 */
final class PajekText {
    private static final Set<String> LINKS = Set.of("*arcs", "*edges", "*arcslist", "*edgeslist");
    private static final Set<String> NODE_DATA = Set.of("*partition", "*vector", "*permutation", "*cluster");

    private final Path path;
    private final BufferedReader text;
    private String line;
    private int lineNumber;

    PajekText(Path path, BufferedReader text) {
        this.path = path;
        this.text = text;
    }

    /** The vertices, as a file of their own. */
    String readVertices() throws IOException {
        do {
            advance();
        } while (line != null && !line.toLowerCase(Locale.ROOT).startsWith("*vertices"));
        if (line == null) {
            throw new InputException(path + " is no Pajek file: it has no *Vertices line.");
        }
        StringBuilder vertices = new StringBuilder();
        do {
            vertices.append(line).append('\n');
            advance();
        } while (line != null && !line.startsWith("*"));
        return vertices.append("*End\n").toString();
    }

    void readLinks(ContainerLoader drafts) throws IOException {
        String section = "";
        for (; line != null; advance()) {
            String[] words = line.split("\\s+");
            if (line.startsWith("*")) {
                section = words[0].toLowerCase(Locale.ROOT);
                if (NODE_DATA.contains(section)) {
                    return;
                }
                if (!LINKS.contains(section)) {
                    throw fault("the section " + words[0] + " is not read. List the links under *Edges or *Arcs.");
                }
            } else if (section.endsWith("list")) {
                for (int i = 1; i < words.length; i++) {
                    add(drafts, section, words[0], words[i], 1);
                }
            } else if (words.length < 2) {
                throw fault("\"" + line + "\" is no link, which needs two vertices.");
            } else {
                add(drafts, section, words[0], words[1], words.length > 2 ? weight(words[2]) : 1);
            }
        }
    }

    private void add(ContainerLoader drafts, String section, String source, String target, double weight) {
        EdgeDraft edge = drafts.factory().newEdgeDraft();
        edge.setSource(vertex(drafts, source));
        edge.setTarget(vertex(drafts, target));
        edge.setWeight(weight);
        edge.setDirection(section.startsWith("*arcs") ? EdgeDirection.DIRECTED : EdgeDirection.UNDIRECTED);
        drafts.addEdge(edge);
    }

    private NodeDraft vertex(ContainerLoader drafts, String number) {
        if (!drafts.nodeExists(number)) {
            throw fault("there is no vertex " + number + ".");
        }
        return drafts.getNode(number);
    }

    private double weight(String word) {
        try {
            return word.equalsIgnoreCase("nan") ? Double.NaN : Double.parseDouble(word);
        } catch (NumberFormatException unreadable) {
            throw fault("the weight \"" + word + "\" is not a plain number.");
        }
    }

    private void advance() throws IOException {
        do {
            line = text.readLine();
            lineNumber++;
            line = line == null ? null : line.strip();
        } while (line != null && (line.isEmpty() || line.startsWith("%") || line.startsWith("#")));
    }

    private InputException fault(String problem) {
        return TextFile.fault(path, lineNumber, problem);
    }
}
