package org.ramseycommunities.ui;

import java.awt.BorderLayout;
import java.awt.Component;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import org.gephi.lib.validation.DialogDescriptorWithValidation;
import org.netbeans.validation.api.Problems;
import org.netbeans.validation.api.ui.GroupValidator;
import org.netbeans.validation.api.ui.swing.SwingValidationGroup;
import org.netbeans.validation.api.ui.swing.ValidationPanel;
import org.openide.DialogDisplayer;
import org.openide.NotifyDescriptor;

/** Puts a form in a dialog whose OK button is off, with the reason shown, while the form has a problem. */
public final class FormDialog {
    private FormDialog() {
    }

    /** The panel to give Gephi's Statistics and Generate dialogs, or {@link #confirm}. */
    public static JPanel panel(SettingsForm form) {
        return panel(form, form.panel());
    }

    /** The same for {@code content} that holds the form's panel among other things. */
    public static JPanel panel(SettingsForm form, Component content) {
        SwingValidationGroup group = SwingValidationGroup.create(new GroupValidator() {
            @Override
            protected void performGroupValidation(Problems problems) {
                form.problem().ifPresent(problems::append);
            }
        });
        ValidationPanel panel = new ValidationPanel(group);
        JPanel spaced = new JPanel(new BorderLayout());
        spaced.setBorder(BorderFactory.createEmptyBorder(0, 0, 10, 0));
        spaced.add(content);
        panel.setInnerComponent(spaced);
        panel.setBorder(BorderFactory.createEmptyBorder(14, 16, 0, 16));
        form.onChange(group::performValidation);
        group.performValidation();
        return panel;
    }

    /** Shows a {@link #panel} and waits. True if the user pressed OK. */
    public static boolean confirm(String title, JPanel panel) {
        Object answer = DialogDisplayer.getDefault().notify(DialogDescriptorWithValidation.dialog(panel, title));
        return NotifyDescriptor.OK_OPTION.equals(answer);
    }
}
