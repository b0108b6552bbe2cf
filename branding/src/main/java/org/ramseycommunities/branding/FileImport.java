package org.ramseycommunities.branding;

import java.awt.Color;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.gephi.io.importer.api.Container;
import org.gephi.io.importer.api.EdgeDirectionDefault;
import org.gephi.io.importer.api.ImportController;
import org.gephi.io.importer.api.Issue;
import org.gephi.io.importer.api.NodeDraft;
import org.gephi.io.importer.plugin.file.spreadsheet.AbstractImporterSpreadsheet;
import org.gephi.io.importer.spi.FileImporter;
import org.gephi.io.processor.plugin.DefaultProcessor;
import org.gephi.project.api.ProjectController;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.ui.Messages;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.Workspaces;

/** A file read by Gephi's importer, with the answers that its dialog would ask for. */
final class FileImport {
    private final ImportController importers;
    private final File file;
    private final Container container;

    FileImport(ImportController importers, File file) {
        this.importers = importers;
        this.file = file;
        FileImporter importer = importers.getFileImporter(file);
        if (importer == null) {
            throw new InputException("Gephi has no importer for " + file.getName() + ".");
        }
        try {
            container = importers.importFile(file, importer);
            if (container == null || container.getUnloader().getNodeCount() == 0) {
                throw new IOException("It has no nodes.");
            }
            if (!declaresDirection(importer)) {
                container.getLoader().setEdgeDefault(EdgeDirectionDefault.UNDIRECTED);
            }
        } catch (IOException | RuntimeException failure) {
            throw new InputException("Cannot read " + file.getName() + ". " + rootCause(failure).getMessage(), failure);
        }
    }

    boolean hasPositions() {
        return StreamSupport.stream(container.getUnloader().getNodes().spliterator(), false)
                .anyMatch(node -> node.getX() != 0 || node.getY() != 0);
    }

    Workspace intoNewWorkspace() {
        for (NodeDraft node : container.getUnloader().getNodes()) {
            if (node.getColor() == null) {
                // Gephi's black cannot be seen in the dark theme.
                node.setColor(Color.GRAY);
            }
        }
        Workspace workspace = newWorkspace();
        importers.process(container, new DefaultProcessor(), workspace);
        Workspaces.projects().renameWorkspace(workspace, file.getName());
        container.getReport().close();
        List<Issue> errors = container.getReport().getIssuesList(Integer.MAX_VALUE).stream()
                .filter(issue -> issue.getLevel().toInteger() >= Issue.Level.SEVERE.toInteger())
                .collect(Collectors.toList());
        if (!errors.isEmpty()) {
            Messages.problem("Opening " + file.getName(), "Part of the file was skipped, with "
                    + Numbers.count(errors.size(), "error") + ". The first: " + errors.get(0).getMessage());
        }
        return workspace;
    }

    private static synchronized Workspace newWorkspace() {
        ProjectController projects = Workspaces.projects();
        return projects.hasCurrentProject() ? projects.openNewWorkspace() : projects.newProject().getCurrentWorkspace();
    }

    /** Gephi takes silence to mean directed, and we take it to mean undirected. */
    private boolean declaresDirection(FileImporter importer) throws IOException {
        if (importer instanceof AbstractImporterSpreadsheet) {
            return ((AbstractImporterSpreadsheet) importer).getHeadersMap().keySet().stream()
                    .anyMatch("type"::equalsIgnoreCase);
        }
        return container.getUnloader().getEdgeDefault() != EdgeDirectionDefault.MIXED
                || StreamSupport.stream(container.getUnloader().getEdges().spliterator(), false)
                        .anyMatch(edge -> edge.getDirection() != null);
    }

    private static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }
}
