package org.ramseycommunities.generators;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.gephi.graph.api.Graph;
import org.gephi.graph.api.Node;
import org.gephi.io.importer.api.Container;
import org.gephi.io.importer.api.NodeDraft;
import org.gephi.project.api.Workspace;
import org.junit.jupiter.api.Test;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.generate.Model;
import org.ramseycommunities.engine.generate.Models;
import org.ramseycommunities.engine.run.Monitor;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Workspaces;

class GeneratorsTest {
    @Test
    void everyModelHasAnAdapterOfItsOwn() {
        assertEquals(Models.ALL.ids(),
                ModelGenerator.all().stream().map(generator -> generator.model().id()).collect(Collectors.toList()),
                "Each model needs a class in Generators");
    }

    @Test
    void aContainerGetsTheSameNetworkAsAWorkspace() {
        for (ModelGenerator generator : ModelGenerator.all()) {
            Container container = Lookup.getDefault().lookup(Container.Factory.class).newContainer();
            generator.generate(container.getLoader());
            open(generator.model(), Settings.DEFAULTS, Monitor.NONE);
            Workspace workspace = Workspaces.current().orElseThrow();
            Graph graph = Workspaces.graphModel(workspace).getGraph();
            assertEquals(workspace.getName(), container.getSource().replace('\u2024', '.'));
            assertEquals(-1, container.getSource().indexOf('.'));
            assertEquals(graph.getEdgeCount(), container.getUnloader().getEdgeCount());
            container.getUnloader().getEdges().forEach(edge -> assertTrue(graph.isAdjacent(
                    graph.getNode(edge.getSource().getId()), graph.getNode(edge.getTarget().getId()))));
            for (NodeDraft draft : container.getUnloader().getNodes()) {
                Node node = graph.getNode(draft.getId());
                assertEquals(node.x(), draft.getX());
                draft.getColumns().forEach(column ->
                        assertEquals(node.getAttribute(column.getId()), draft.getValue(column.getId())));
            }
        }
    }

    @Test
    void cancellingAtAnyStageLeavesTheProjectAsItWas() {
        Settings settings = Settings.DEFAULTS.with(Model.NODES, 5000).with(GrownNetwork.REWIRED, true);
        Workspaces.projects().closeCurrentProject();
        AtomicInteger checks = new AtomicInteger();
        open(Models.BA, settings, () -> checks.incrementAndGet() < 0);
        Workspace first = Workspaces.current().orElseThrow();
        for (int allowed : new int[] {0, checks.get() / 2, checks.get() - 1}) {
            AtomicInteger left = new AtomicInteger(allowed);
            assertThrows(CancellationException.class,
                    () -> open(Models.BA, settings, () -> left.decrementAndGet() < 0));
            assertEquals(List.of(first), List.copyOf(first.getProject().getWorkspaces()));
            assertSame(first, Workspaces.current().orElseThrow());
        }
    }

    private static void open(Model model, Settings settings, Monitor monitor) {
        Run run = new Run(1, 1, monitor);
        new GrownNetwork(model, settings, run).open(run);
    }
}
