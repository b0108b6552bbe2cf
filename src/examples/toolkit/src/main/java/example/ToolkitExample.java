package example;

import java.io.File;
import java.io.IOException;
import org.gephi.io.exporter.api.ExportController;
import org.gephi.io.importer.api.Container;
import org.gephi.io.importer.api.ImportController;
import org.gephi.io.processor.plugin.DefaultProcessor;
import org.gephi.project.api.Workspace;
import org.openide.util.Lookup;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.AppliedDetection;
import org.ramseycommunities.workspace.Workspaces;

/** Reads a network, colours it by community, and writes it. The arguments are the two files. */
public final class ToolkitExample {
    public static void main(String[] files) throws IOException {
        Workspace workspace = Workspaces.projects().openNewWorkspace();
        ImportController importer = Lookup.getDefault().lookup(ImportController.class);
        Container drafts = importer.importFile(new File(files[0]));
        importer.process(drafts, new DefaultProcessor(), workspace);

        AppliedDetection applied = AppliedDetection.run(workspace, Detectors.SBM, Settings.DEFAULTS, Run.seeded(1));

        System.out.println("Groups: " + applied.detection().partition().groupCount());
        System.out.println("Column: " + applied.columns().get(0).getId());
        Lookup.getDefault().lookup(ExportController.class).exportFile(new File(files[1]));
    }
}
