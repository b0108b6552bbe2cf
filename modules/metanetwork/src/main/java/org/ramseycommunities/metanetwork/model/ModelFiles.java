package org.ramseycommunities.metanetwork.model;

import java.awt.Component;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.openide.util.NbPreferences;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.meta.model.ModelWriter;

/** Asks for model files, starting in the folder used last, and writes them. */
final class ModelFiles {
    private static final String FOLDER = "modelFolder";

    private ModelFiles() {
    }

    static Optional<Path> chooseToLoad(Component parent) {
        JFileChooser chooser = chooser("Load Model");
        return chosen(chooser, chooser.showOpenDialog(parent));
    }

    static Optional<Path> chooseToSave(Component parent) {
        JFileChooser chooser = chooser("Save Model");
        chooser.setSelectedFile(new File("model.json"));
        return chosen(chooser, chooser.showSaveDialog(parent))
                .map(file -> file.getFileName().toString().contains(".") ? file : Path.of(file + ".json"))
                .filter(file -> !Files.exists(file) || JOptionPane.showConfirmDialog(parent,
                        "Replace " + file.getFileName() + "?", "Save Model", JOptionPane.OK_CANCEL_OPTION)
                        == JOptionPane.OK_OPTION);
    }

    static Path write(MetaModel model, Path file) {
        try {
            return Files.writeString(file, ModelWriter.toJson(model));
        } catch (IOException failure) {
            throw new InputException("Cannot write " + file + ". Check that its folder exists and allows it.", failure);
        }
    }

    private static JFileChooser chooser(String title) {
        JFileChooser chooser = new JFileChooser(NbPreferences.forModule(ModelFiles.class).get(FOLDER, null));
        chooser.setDialogTitle(title);
        chooser.setFileFilter(new FileNameExtensionFilter("Models (*.json)", "json"));
        return chooser;
    }

    private static Optional<Path> chosen(JFileChooser chooser, int answer) {
        if (answer != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        NbPreferences.forModule(ModelFiles.class).put(FOLDER, chooser.getCurrentDirectory().getPath());
        return Optional.of(chooser.getSelectedFile().toPath());
    }
}
