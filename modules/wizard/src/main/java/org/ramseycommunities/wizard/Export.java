package org.ramseycommunities.wizard;

import java.awt.Component;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.prefs.Preferences;
import javax.swing.JFileChooser;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.openide.awt.StatusDisplayer;
import org.openide.util.NbPreferences;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.ui.LongWork;
import org.ramseycommunities.workspace.ramsey.Figure;
import org.ramseycommunities.workspace.ramsey.View;

/** Saves a view as a file that the user names. */
final class Export {
    private static final String FOLDER = "exportFolder";

    /** Fills a file. */
    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private Export() {
    }

    static void csv(Component parent, View view) {
        save(parent, "csv", out -> out.write(view.csv().getBytes(StandardCharsets.UTF_8)));
    }

    static void png(Component parent, View view) {
        save(parent, "png", out -> Figure.writePng(List.of(view.chart()), out));
    }

    private static void save(Component parent, String extension, Content content) {
        String title = "Export " + extension.toUpperCase(Locale.ROOT);
        choose(parent, title, extension).ifPresent(file -> new LongWork(title).start(0, run -> {
            try {
                ByteArrayOutputStream whole = new ByteArrayOutputStream();
                content.writeTo(whole);
                return Files.write(file.toPath(), whole.toByteArray());
            } catch (IOException | InvalidPathException failure) {
                throw new InputException("Cannot write " + file + ". Check that its folder exists and allows it.",
                        failure);
            }
        }, written -> written.ifPresent(path -> StatusDisplayer.getDefault().setStatusText("Exported " + path))));
    }

    private static Optional<File> choose(Component parent, String title, String extension) {
        Preferences preferences = NbPreferences.forModule(Export.class);
        JFileChooser chooser = new JFileChooser(preferences.get(FOLDER, null));
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter(extension.toUpperCase(Locale.ROOT) + " files", extension));
        chooser.setSelectedFile(new File("ramsey." + extension));
        while (chooser.showSaveDialog(parent) == JFileChooser.APPROVE_OPTION) {
            String typed = chooser.getSelectedFile().getAbsolutePath();
            File file = new File(typed.toLowerCase(Locale.ROOT).endsWith("." + extension) ? typed
                    : typed + "." + extension);
            preferences.put(FOLDER, file.getParent());
            if (!file.exists() || ResultsWindow.confirm(title, "Replace " + file.getName() + "?")) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }
}
