package org.ramseycommunities.branding;

import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.gephi.desktop.importer.api.ImportControllerUI;
import org.gephi.desktop.mrufiles.api.MostRecentFiles;
import org.gephi.io.importer.api.Database;
import org.gephi.io.importer.api.ImportController;
import org.gephi.io.importer.spi.DatabaseImporter;
import org.gephi.io.importer.spi.WizardImporter;
import org.gephi.project.api.Workspace;
import org.openide.filesystems.FileObject;
import org.openide.filesystems.FileUtil;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.files.Format;
import org.ramseycommunities.files.GephiImport;
import org.ramseycommunities.files.NamedEdges;
import org.ramseycommunities.ui.LongWork;
import org.ramseycommunities.ui.Messages;
import org.ramseycommunities.workspace.Snapshot;
import org.ramseycommunities.workspace.Workspaces;

/**
 * Stands in for Gephi's import dialog, which the workbench lacks, behind File &gt; Open and Open Recent. It imports
 * each file into a new workspace, and lays it out if it has no positions. No menu leads to other kinds of import.
 */
@ServiceProvider(service = ImportControllerUI.class)
public final class FileOpener implements ImportControllerUI {
    @Override
    public void importFile(FileObject file) {
        String title = "Opening " + file.getNameExt();
        new LongWork(title).start(1, run -> {
            List<String> notes = new ArrayList<>();
            Workspace workspace = read(FileUtil.toFile(file).toPath(), notes::add, run);
            Workspaces.projects().renameWorkspace(workspace, file.getNameExt());
            Lookup.getDefault().lookup(MostRecentFiles.class).addFile(file.getPath());
            FirstLook.apply(Snapshot.of(workspace), run);
            if (!notes.isEmpty()) {
                Messages.problem(title, String.join(" ", notes));
            }
            return workspace;
        }, opened -> FirstLook.bringIntoView());
    }

    /** The command's readers serve for every format that they know, so that both give the same graph. */
    private Workspace read(Path path, Consumer<String> notes, Run run) {
        if (!Format.canRead(path)) {
            return new FileImport(getImportController(), path.toFile()).intoNewWorkspace(notes);
        }
        Format format = Format.toRead(path);
        if (format.isTable()) {
            return NamedEdges.readTable(path, false, notes).asWorkspace(path.getFileName().toString())
                    .open(run.silent());
        }
        return GephiImport.read(path, format, false, notes);
    }

    @Override
    public void importFiles(FileObject[] files) {
        Arrays.stream(files).forEach(this::importFile);
    }

    @Override
    public ImportController getImportController() {
        return Lookup.getDefault().lookup(ImportController.class);
    }

    @Override
    public void importFile(Reader reader, String importerName) {
        throw filesOnly();
    }

    @Override
    public void importFile(Reader reader, String fileName, String importerName) {
        throw filesOnly();
    }

    @Override
    public void importStream(InputStream stream, String importerName) {
        throw filesOnly();
    }

    @Override
    public void importStream(InputStream stream, String streamName, String importerName) {
        throw filesOnly();
    }

    @Override
    public void importDatabase(Database database, DatabaseImporter importer) {
        throw filesOnly();
    }

    @Override
    public void importDatabase(DatabaseImporter importer) {
        throw filesOnly();
    }

    @Override
    public void importWizard(WizardImporter importer) {
        throw filesOnly();
    }

    private static UnsupportedOperationException filesOnly() {
        return new UnsupportedOperationException("The workbench imports only files.");
    }
}
