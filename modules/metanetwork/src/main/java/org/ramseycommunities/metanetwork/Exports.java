package org.ramseycommunities.metanetwork;

import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.openide.awt.StatusDisplayer;
import org.openide.util.NbPreferences;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.meta.ShortcutEffect;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.ui.LongWork;
import org.ramseycommunities.workspace.meta.MetaExport;
import org.ramseycommunities.workspace.meta.MetaGraph;
import org.ramseycommunities.workspace.meta.MetaResult;

/** Takes a result out of the window: into a file of the user's choice, or into a workspace. */
final class Exports {
    private static final String TITLE = "Meta-network";
    private static final String FOLDER = "exportFolder";

    private Exports() {
    }

    static void openAsWorkspace(MetaResult result) {
        new LongWork(TITLE).start(1, run -> MetaGraph.open(result, run), opened -> { });
    }

    static void save(Component parent, MetaExport export, MetaResult result, WindowSettings settings, int selected) {
        Function<Run, Map.Entry<MetaResult, ShortcutEffect>> effect = ShortcutsTab.effect(result, settings);
        choose(parent, export).ifPresent(file -> new LongWork(TITLE).start(1, run -> {
            Optional<Map.Entry<MetaResult, ShortcutEffect>> added =
                    export.needsShortcuts() ? Optional.of(effect.apply(run.silent())) : Optional.empty();
            return write(file, export.of(added.map(Map.Entry::getKey).orElse(result), added.map(Map.Entry::getValue),
                    selected, run));
        }, written -> written.ifPresent(path -> StatusDisplayer.getDefault().setStatusText("Saved " + path))));
    }

    /** An earlier file of that name stays whole if writing fails or is cancelled. */
    static Path write(Path file, MetaExport.Content content) {
        Path draft = file.resolveSibling("." + file.getFileName() + "." + System.nanoTime());
        try {
            try (OutputStream stream = Files.newOutputStream(draft)) {
                content.writeTo(stream);
            }
            return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new InputException("Cannot write " + file + ". Check that its folder exists and has room, and that "
                    + "no other program has it open.", failure);
        } finally {
            draft.toFile().delete();
        }
    }

    private static Optional<Path> choose(Component parent, MetaExport export) {
        String ending = "." + export.extension();
        JFileChooser chooser = new JFileChooser(NbPreferences.forModule(Exports.class).get(FOLDER, null));
        chooser.setDialogTitle("Export " + export.label());
        chooser.setFileFilter(new FileNameExtensionFilter("*" + ending, export.extension()));
        chooser.setSelectedFile(new File("meta-" + export.id() + ending));
        if (chooser.showSaveDialog(parent) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        NbPreferences.forModule(Exports.class).put(FOLDER, chooser.getCurrentDirectory().getPath());
        String name = chooser.getSelectedFile().getPath();
        File file = new File(name.toLowerCase(Locale.ROOT).endsWith(ending) ? name : name + ending);
        boolean wanted = !file.exists() || JOptionPane.showConfirmDialog(parent, "Replace " + file.getName() + "?",
                chooser.getDialogTitle(), JOptionPane.OK_CANCEL_OPTION) == JOptionPane.OK_OPTION;
        return wanted ? Optional.of(file.toPath()) : Optional.empty();
    }
}
