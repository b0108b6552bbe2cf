package org.ramseycommunities.ui;

import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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

/** Asks the user for files, starting in the folder used last, and writes them. Call it on the Swing thread. */
public final class UserFiles {
    private static final String FOLDER = "folder";

    /** Fills a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private UserFiles() {
    }

    public static Optional<Path> chooseToOpen(Component parent, String title, String extension) {
        JFileChooser chooser = chooser(title, extension);
        return chosen(chooser, chooser.showOpenDialog(parent)).map(File::toPath);
    }

    /** Asks where to save, suggesting {@code name} and its extension, then makes the content in the background. */
    public static void save(Component parent, String title, String name, Function<Run, Content> content) {
        chooseToSave(parent, title, name).ifPresent(file -> new LongWork(title).start(1,
                run -> write(file, content.apply(run)),
                written -> written.ifPresent(path -> StatusDisplayer.getDefault().setStatusText("Saved " + file))));
    }

    /** An earlier file of that name stays whole if writing fails or is cancelled. */
    static Path write(File file, Content content) {
        if (file.exists() && !(file.isFile() && file.canWrite())) {
            throw new InputException("Cannot write " + file + ": it is read-only or no ordinary file.");
        }
        try {
            Path target = file.exists() ? file.toPath().toRealPath() : file.toPath();
            Path draft = target.resolveSibling("." + target.getFileName() + "." + System.nanoTime());
            try {
                try (OutputStream stream = Files.newOutputStream(draft)) {
                    content.writeTo(stream);
                }
                return Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                draft.toFile().delete();
            }
        } catch (IOException | InvalidPathException failure) {
            throw new InputException("Cannot write " + file + ". Check that its folder exists, allows it and has room, "
                    + "and that no other program has it open.", failure);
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
