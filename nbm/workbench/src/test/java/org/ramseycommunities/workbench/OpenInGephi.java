package org.ramseycommunities.workbench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.gephi.graph.api.Edge;
import org.netbeans.api.sendopts.CommandException;
import org.netbeans.api.sendopts.CommandLine;
import org.openide.modules.ModuleInfo;
import org.openide.util.Lookup;
import org.ramseycommunities.workspace.Workspaces;

/** The workbench itself: its modules, and opening files. */
public final class OpenInGephi extends GephiCase {
    public OpenInGephi(String name) {
        super(name);
    }

    public void testAllModulesLoadAndUsersSeeOnePlugin() {
        List<ModuleInfo> ours = Lookup.getDefault().lookupAll(ModuleInfo.class).stream()
                .filter(module -> module.getCodeNameBase().startsWith("org.ramseycommunities"))
                .collect(Collectors.toList());
        ours.forEach(module -> assertTrue(module.getCodeNameBase(), module.isEnabled()));
        assertEquals(List.of("Ramsey Communities"),
                ours.stream().filter(module -> !"false".equals(module.getAttribute("AutoUpdate-Show-In-Client")))
                        .map(ModuleInfo::getDisplayName).collect(Collectors.toList()));
    }

    public void testAFileOnTheCommandLineIsOpenedUndirected() throws IOException, CommandException {
        open("edges.csv", "Source,Target\na,b\nb,c\nc,d\n");
        waitForLayout("edges.csv", 3);
        assertEquals(3, graph().getEdgeCount());
        assertTrue(Arrays.stream(graph().getEdges().toArray()).noneMatch(Edge::isDirected));
    }

    public void testAListWithoutAHeaderIsReadAsWeightedEdges() throws IOException, CommandException {
        open("plain.txt", "a b 5\nb c 2\nb a 1\n");
        waitForLayout("plain.txt", 3);
        assertEquals(3, graph().getNodeCount());
        assertEquals(List.of(5.0, 2.0, 1.0),
                Arrays.stream(graph().getEdges().toArray()).map(Edge::getWeight).collect(Collectors.toList()));
    }

    public void testPajekArcsStayDirected() throws IOException, CommandException {
        open("arcs.net", "*Vertices 3\n*Arcs\n1 2\n2 3\n");
        waitForLayout("arcs.net", 2);
        assertEquals(2, Arrays.stream(graph().getEdges().toArray()).filter(Edge::isDirected).count());
    }

    public void testAFormatThatOnlyGephiKnowsIsOpened() throws IOException, CommandException {
        open("old.gdf", "nodedef>name VARCHAR\na\nb\nedgedef>node1 VARCHAR,node2 VARCHAR\na,b\n");
        waitForLayout("old.gdf", 1);
        assertEquals(1, graph().getEdgeCount());
    }

    public void testAMatrixGetsAMessage() throws IOException, CommandException {
        open("matrix.csv", "0,1,1,0\n1,0,1,0\n1,1,0,1\n0,0,1,0\n");
        assertTrue(Screen.textOf(Screen.dialog("matrix.csv")).contains("Matrices"));
        assertTrue(Workspaces.current().isEmpty());
    }

    public void testABrokenFileGetsAMessage() throws IOException, CommandException {
        open("broken.gexf", "<gexf><graph><nodes>");
        assertTrue(Screen.textOf(Screen.dialog("broken.gexf")).contains("not valid gexf"));
        assertTrue(Workspaces.current().isEmpty());
    }

    /** A first workspace is current while it is still being filled, so its edges are waited for too. */
    private void waitForLayout(String name, int edges) {
        Screen.waitUntil("the graph", () -> Workspaces.current().filter(workspace -> workspace.getName().equals(name))
                .isPresent() && graph().getEdgeCount() == edges
                && Arrays.stream(graph().getNodes().toArray()).allMatch(node -> node.x() != 0));
    }

    private void open(String name, String content) throws IOException, CommandException {
        Files.writeString(new File(getWorkDir(), name).toPath(), content);
        CommandLine.getDefault().process(new String[] {name}, System.in, System.out, System.err, getWorkDir());
    }
}
