package org.ramseycommunities.ui;

import java.awt.Component;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.prefs.Preferences;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.openide.awt.StatusDisplayer;
import org.openide.util.NbPreferences;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.export.OutputFile;

/** Asks the user for files, starting in the folder used last, and writes them. Call it on the Swing thread. */
public final class UserFiles {
    private static final String FOLDER = "folder";

    private UserFiles() {
    }

    public static Optional<Path> chooseToOpen(Component parent, String title, String extension) {
        JFileChooser chooser = chooser(title, extension);
        return chosen(chooser, chooser.showOpenDialog(parent)).map(File::toPath);
    }

    /**
     * Asks where to save, suggesting {@code name} and its extension, then makes the content in the background. An
     * earlier file stays whole if that fails or is cancelled.
     */
    public static void save(Component parent, String title, String name,
            Function<Run, OutputFile.Content<OutputStream>> content) {
        chooseToSave(parent, title, name).ifPresent(file -> new LongWork(title).start(1, run -> {
            new OutputFile(pathOf(file)).write(content.apply(run));
            return "Saved " + file;
        }, saved -> saved.ifPresent(StatusDisplayer.getDefault()::setStatusText)));
    }

    private static Path pathOf(File file) {
        try {
            return file.toPath();
        } catch (InvalidPathException refused) {
            throw new InputException("Cannot write " + file + ": that is no valid name for a file.", refused);
        }
    }

    private static Optional<File> chooseToSave(Component parent, String title, String name) {
        String ending = name.substring(name.lastIndexOf('.'));
        JFileChooser chooser = chooser(title, ending.substring(1));
        chooser.setSelectedFile(new File(name));
        Optional<File> file;
        do {
            file = chosen(chooser, chooser.showSaveDialog(parent)).map(typed ->
                    typed.getName().toLowerCase(Locale.ROOT).endsWith(ending) ? typed : new File(typed + ending));
        } while (file.filter(File::exists).isPresent()
                && !Messages.confirm(title, "Replace " + file.get().getName() + "?"));
        return file;
    }

    private static JFileChooser chooser(String title, String extension) {
        JFileChooser chooser = new JFileChooser(preferences().get(FOLDER, null));
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter(extension.toUpperCase(Locale.ROOT) + " files", extension));
        return chooser;
    }

    private static Optional<File> chosen(JFileChooser chooser, int answer) {
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        File file = chooser.getSelectedFile().getAbsoluteFile();
        Optional.ofNullable(file.getParent()).ifPresent(folder -> preferences().put(FOLDER, folder));
        return Optional.of(file);
    }

    private static Preferences preferences() {
        return NbPreferences.forModule(UserFiles.class);
    }
}
