package org.ramseycommunities.generators;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.openide.util.NbBundle;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.meta.model.SmallWorldOfCommunities;
import org.ramseycommunities.ui.UserFiles;

/** The field for a model file. It shows and remembers the file's name, whereas a model's settings hold its content. */
final class ModelFile {
    private static final Parameter<MetaModel> CONTENT = SmallWorldOfCommunities.MODEL;
    private static final Parameter<String> NAME = Parameter.text(CONTENT.key(), CONTENT.label(), CONTENT.help(),
            Settings.DEFAULTS.text(CONTENT), CONTENT.expected(), Function.identity(), Function.identity());

    private String lastName;
    private String lastContent;

    static Parameter<?> asShown(Parameter<?> parameter) {
        return parameter == CONTENT ? NAME : parameter;
    }

    /** Widens the field, if the form has it, and puts a button for the file chooser beside it. */
    static void addChooser(JPanel form) {
        for (Component control : form.getComponents()) {
            if (NAME.key().equals(control.getName())) {
                GridBagConstraints place = ((GridBagLayout) form.getLayout()).getConstraints(control);
                place.fill = GridBagConstraints.HORIZONTAL;
                JButton button = new JButton(NbBundle.getMessage(ModelFile.class, "ChooseFile"));
                button.addActionListener(event -> choose((JTextField) control));
                JPanel row = new JPanel(new BorderLayout(6, 0));
                row.add(control);
                row.add(button, BorderLayout.LINE_END);
                form.add(row, place);
            }
        }
    }

    /** The settings with the file's content in place of its name. A file is read once, not at every keystroke. */
    Settings resolve(Settings shown) {
        String name = shown.get(NAME);
        if (!name.equals(lastName)) {
            lastContent = CONTENT.format(CONTENT.parse(name));
            lastName = name;
        }
        return shown.with(NAME, lastContent);
    }

    private static void choose(JTextField field) {
        UserFiles.chooseToOpen(field, NbBundle.getMessage(ModelFile.class, "ChooseFileTitle"), "json")
                .ifPresent(file -> field.setText(file.toString()));
    }
}
