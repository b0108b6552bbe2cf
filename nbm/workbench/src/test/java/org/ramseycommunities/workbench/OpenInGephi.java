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
        Screen.waitUntil("the graph", () -> Workspaces.current()
                .filter(workspace -> workspace.getName().equals("edges.csv")).isPresent());
        assertEquals(3, graph().getEdgeCount());
        assertTrue(Arrays.stream(graph().getEdges().toArray()).noneMatch(Edge::isDirected));
    }

    public void testABrokenFileGetsAMessage() throws IOException, CommandException {
        open("broken.gexf", "<gexf><graph><nodes>");
        assertTrue(Screen.textOf(Screen.dialog("broken.gexf")).contains("Cannot read broken.gexf"));
        assertTrue(Workspaces.current().isEmpty());
    }

    private void open(String name, String content) throws IOException, CommandException {
        Files.writeString(new File(getWorkDir(), name).toPath(), content);
        CommandLine.getDefault().process(new String[] {name}, System.in, System.out, System.err, getWorkDir());
    }
}
