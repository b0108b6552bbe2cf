package org.ramseycommunities.cli.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.logging.LogManager;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;

class NetworkTest {
    @TempDir
    private Path folder;

    @BeforeAll
    static void silenceGephi() {
        LogManager.getLogManager().reset();
    }

    @ParameterizedTest
    @ValueSource(strings = {
        "Source,Target,Weight\n007,New Zoë,1.5\nNew Zoë,7,2\n7,007,1\n",
        "\uFEFFsource;target;weight\r\n007;New Zoë;1,5\r\n;;\r\nNew Zoë;7;2\r\n7;007;1",
        "sep=;\nFrom source to target\n\nWEIGHT;TO;FROM\n1,5;New Zoë;007\n2;7;New Zoe\u0308\n1;007;7\n",
        "007\tNew Zoë\t1.5\n\n# a comment\nNew Zoë\t7\t2\n7\t007\t1\n",
        "My network\n\"007\", \"New Zoë\", \"1,5\"\nNew Zoë , 7 , 2\n7,007,1\n",
        "% sym\n007  \"New Zoë\" 1.5\n\"New Zoë\" 7 2e0\n 7 007 1\n",
        ",Source,Target,Type,Weight\n0,007,New Zoë,undirected,1.5\n1,New Zoë,7,,2\n2,7,007,Undirected,\n"})
    void readsATableAsPeopleSaveIt(String text) throws IOException {
        assertEquals("007-New Zoë 1.5, New Zoë-7 2, 7-007 1", read("csv", text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2\n2 3\n1 3\n", "Quelle;Ziel\n1;2\n2;3\n1;3\n", "A small test network\n1 2\n2 3\n1 3",
        "#FromNodeId\tToNodeId\n1\t2\n2\t3\n#3\t4\n1\t3\n", "1 2 {}\n2 3 {'weight': 1, 'day': 4}\n1 3 {}\n",
        "1 2 1,0\n2 3 1,0\n1 3 1,0\n"})
    void takesNoHeaderOrCommentForAnEdge(String text) throws IOException {
        assertEquals("1-2 1, 2-3 1, 1-3 1", read("txt", text));
    }

    @Test
    void keepsHashtags() throws IOException {
        assertEquals("#a-b 1, #a-#c 1", read("csv", "Source,Target\n#a,b\n# comment\n#a,#c\n"));
        assertEquals("#2020-b 1, #1-#2 1", read("csv", "Source,Target\n#2020,b\n#1,#2\n"));
    }

    @Test
    void refusesTablesThatCouldMeanTwoThings() {
        assertRefused("Matrices", "csv", "0,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0\n");
        assertRefused("matrix", "csv", "0,1,1\n1,0,1\n1,1,0\n");
        assertRefused("Adjacency lists", "txt", "1 2 3\n2 3\n3 4 5\n");
        assertRefused("may be a header", "csv", "person,friend\nann,bob\nbob,cy\n");
        assertRefused("numbers of nodes and edges", "txt", "4 5\n0 1\n1 2\n2 3\n0 2\n0 3\n");
        assertRefused("node table", "csv", "Id,department\n1,4\n2,4\n3,5\n");
        assertRefused("thousands", "csv", "Source;Target;Weight\na;b;1,234\nb;c;2\n");
        assertRefused("line 2", "csv", "Source,Target,Weight\na,b,1,5\n");
        assertRefused("quotes do not pair", "csv", "Source,Target\na,b\n\"c,d\ne,f\n");
        assertRefused("comment or data", "csv", "a,b\n#c,a\n");
        assertRefused("no edges", "csv", "Source,Target\n");
    }

    @Test
    void refusesWhatOtherProgramsMakeOfATable() {
        assertRefused("header or an edge", "csv", "node1,node2\nnode2,node3\n");
        assertRefused("may be a header", "csv", "0,1\nann,bob\nbob,cy\n");
        assertRefused("row numbers", "csv", "0,5,6\n1,6,7\n2,5,7\n3,7,8\n");
        assertRefused("numbers of nodes and edges", "txt", "%%MatrixMarket\n3 3 2\n2 1 5\n3 1 4\n");
        assertRefused("thousands", "csv", "Source;Target;Weight\na;b;1.234\nb;c;2\n");
        assertRefused("one node or two", "csv", "Source,Target\n1,2.0\n2,3.0\n");
        assertRefused("one node or two", "csv", "Source,Target\n100000,2\n2,1e+05\n");
        assertRefused("rounded", "csv", "Source,Target\n1.23457E+17,5\n1.23457E+17,6\n");
        assertRefused("missing value", "csv", "from,to\n1,2\n2,NA\n");
        assertRefused("comment or data", "csv", "#c,a,1\na,b,2\n");
        assertRefused("comment or data", "csv", "Source,Target\n#3,4\n1,2\n");
    }

    @Test
    void readsWhatOnlyResemblesThose() throws IOException {
        assertEquals("node1-node2 1", read("csv", "Source,Target\nnode1,node2\n"));
        assertEquals("NA-ZA 1", read("csv", "from,to\nNA,ZA\n"));
        assertEquals("250-250.0 1, 250.0-12345678 1", read("csv", "from,to\n250,250.0\n250.0,12345678\n"));
        assertEquals("a-b 1.25", read("csv", "Source,Target,Weight\na,b,1.250\n"));
    }

    @Test
    void aWeightedPathComesBackFromAPlainList() throws IOException {
        Network path = Network.read(write("csv", "from,to,weight\n1,2,2\n2,3,2\n3,4,2\n4,5,2\n"), false, note -> { });
        Path out = folder.resolve("out.txt");
        new NetworkOutput(out, note -> { }).write(path, Run.seeded(1));
        assertEquals(describe(path), describe(Network.read(out, false, note -> { })));
    }

    @Test
    void repeatedOppositeAndWeightlessEdgesArriveUnmerged() throws IOException {
        String expected = "1>2 20, 1>2 1, 2>1 30, 2>3 0";
        assertEquals(expected, read("csv", "1,2,20,Directed\n1,2,1,Directed\n2,1,30,Directed\n2,3,0,Directed\n"));
        assertEquals(expected, read("net", "*Vertices 3\n% note\n*Arcs\n1 2 20\n1 2\n*Edges\n*arcs\n2 1 30\n2 3 0"));
        assertEquals(expected, read("gml", "graph[directed 1 edge[source 1 target 2 value 20] edge[source 1 target 2]"
                + "edge[source 2 target 1 weight \"30\"] edge[source 2 target 3 value 0.0]] # end"));
    }

    @Test
    void mixedDirectionsSurviveOnOnePair() throws IOException {
        assertEquals("a-b 1, a>b 1", read("gexf", "<gexf><graph defaultedgetype='undirected'><edges>"
                + "<edge source='a' target='b'/><edge source='a' target='b' type='directed'/></edges></graph></gexf>"));
        assertEquals("1>2 1, 1>3 1, 2-1 1", read("net", "*Vertices 3\n*Arcslist\n1 2 3\n*Edges\n2 1\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv:Source,Target\n007,b", "gml:graph [ edge [ source 007 target \"b\" ] ]",
        "gexf:<gexf><graph><edges><edge source='007' target='b'/></edges></graph></gexf>",
        "graphml:<graphml><graph id='G'><edge source='007' target='b'/></graph></graphml>"})
    void anUndeclaredDirectionIsTheUsersChoice(String file) throws IOException {
        Path path = write(file.split(":")[0], file.split(":")[1]);
        assertEquals("007-b 1", describe(Network.read(path, false, note -> { })));
        assertEquals("007>b 1", describe(Network.read(path, true, note -> { })));
    }

    @Test
    void readsGmlWhoseKeysChangeType() throws IOException {
        assertEquals("1-2 1", read("gml", "graph [ node [ id 1 size 1 kind 3 ] node [ id 2 size 1.5 kind \"a\" ] "
                + "edge [ source 1 target 2 ] ]"));
    }

    @Test
    void refusesFilesOfWhichGephiWouldReadAPart() {
        assertRefused("cut short", "gml", "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1");
        assertRefused("weight 2,5", "gml", "graph [ edge [ source 1 target 2 weight 2,5 ] ]");
        assertRefused("*Matrix", "net", "*Vertices 2\n*Matrix\n0 1\n1 0\n");
        assertRefused("no vertex 3", "net", "*Vertices 2\n*Edges\n1 3\n");
        assertRefused("not valid gexf", "gexf", "<gexf><graph><nodes><node id='a'/>");
        assertRefused("eight", "gexf", "<gexf><graph><edge source='a' target='b' weight='x'/></graph></gexf>");
        assertRefused("Cannot read all", "gexf", "<gexf><graph><node id='a'/><edge source='a'/></graph></gexf>");
    }

    @Test
    void keepsEdgesThatShareAnId() throws IOException {
        assertEquals("a-b 1, b-c 1", read("graphml", "<graphml><graph><edge id='0' source='a' target='b'/>"
                + "<edge id='0' source='b' target='c'/></graph></graphml>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv", "txt", "gexf", "graphml", "gml"})
    void awkwardIdsComeBackAsTheyWent(String extension) throws IOException {
        Network network = Network.read(write("csv", "Source,Target,Type,Weight\n007,=1+1,Directed,0.5\n"
                + "\"#1, <b>\",-5,Directed,2\n'x y,007,Directed,2\n"), false, note -> { });
        Path out = folder.resolve("out." + extension);
        new NetworkOutput(out, note -> { }).write(network, Run.seeded(1));
        assertEquals("007>=1+1 0.5, #1, <b>>-5 2, 'x y>007 2", describe(Network.read(out, false, note -> { })));
        assertFalse(List.of("csv", "tsv").contains(extension) && !Files.readString(out).contains("'=1+1"));
    }

    private void assertRefused(String cause, String extension, String text) {
        String message = assertThrows(InputException.class, () -> read(extension, text), text).getMessage();
        assertTrue(message.contains(cause), message);
    }

    private String read(String extension, String text) throws IOException {
        return describe(Network.read(write(extension, text), false, note -> { }));
    }

    private Path write(String extension, String text) throws IOException {
        return Files.writeString(folder.resolve("network." + extension), text);
    }

    private static String describe(Network network) {
        EdgeList edges = network.edges();
        return IntStream.range(0, edges.size()).mapToObj(edge -> network.ids().get(edges.source(edge))
                + (edges.isDirected(edge) ? ">" : "-") + network.ids().get(edges.target(edge)) + " "
                + Numbers.brief(edges.weight(edge))).collect(Collectors.joining(", "));
    }
}
