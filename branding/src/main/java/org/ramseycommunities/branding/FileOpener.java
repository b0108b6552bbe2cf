package org.ramseycommunities.branding;

import java.io.InputStream;
import java.io.Reader;
import java.util.Arrays;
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
import org.ramseycommunities.ui.LongWork;

/**
 * Stands in for Gephi's import dialog, which the workbench lacks, behind File &gt; Open and Open Recent. It imports
 * each file into a new workspace, and lays it out if it has no positions. No menu leads to other kinds of import.
 */
@ServiceProvider(service = ImportControllerUI.class)
public final class FileOpener implements ImportControllerUI {
    @Override
    public void importFile(FileObject file) {
        new LongWork("Opening " + file.getNameExt()).start(1, run -> {
            FileImport reading = new FileImport(getImportController(), FileUtil.toFile(file));
            run.checkCancelled();
            boolean placed = reading.hasPositions();
            Workspace workspace = reading.intoNewWorkspace();
            Lookup.getDefault().lookup(MostRecentFiles.class).addFile(file.getPath());
            if (!placed) {
                FirstLayout.apply(workspace, run);
            }
            return workspace;
        }, opened -> FirstLayout.bringIntoView());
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
