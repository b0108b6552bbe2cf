package org.ramseycommunities.wizard;

import java.awt.BorderLayout;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.ramsey.Plan;
import org.ramseycommunities.ui.Labels;
import org.ramseycommunities.ui.SettingsForm;

/** The choice of a parameter to sweep, or none, and of its values. */
final class SweepChooser {
    private static final int WIDTH = 460;
    private static final Parameter<String> VALUES = Parameter.text("values", "Values",
            "Such as 0.1, 0.2, 0.3, or 1..8 for those whole numbers. Values that hold commas need semicolons "
                    + "between them, as in 1,2;1,2,3.", "", "a list", text -> text, text -> text);

    private final JComboBox<String> list = new JComboBox<>(new String[] {"None"});
    private final SettingsForm form = new SettingsForm("", List.of(VALUES));
    private final JPanel panel = new JPanel(new BorderLayout(0, 10));
    private List<Parameter<?>> offered = List.of();

    SweepChooser(Runnable changed) {
        list.setName("sweep");
        list.addActionListener(event -> {
            form.panel().setVisible(isOn());
            changed.run();
        });
        form.onChange(changed).panel().setVisible(false);
        JPanel controls = new JPanel(new BorderLayout());
        controls.add(Chooser.labelled("Parameter", list), BorderLayout.NORTH);
        controls.add(form.panel());
        panel.add(Labels.wrapped("A sweep estimates the Ramsey number at several values of one parameter, each with "
                + "the mean clustering coefficient of networks of that size.", WIDTH), BorderLayout.NORTH);
        panel.add(controls);
    }

    JPanel panel() {
        return panel;
    }

    /** Keeps the choice as long as the parameters are the same. */
    void offer(List<Parameter<?>> parameters) {
        if (!parameters.equals(offered)) {
            offered = parameters;
            list.setModel(new DefaultComboBoxModel<>(Stream.concat(Stream.of("None"),
                    parameters.stream().map(Parameter::label)).toArray(String[]::new)));
            form.panel().setVisible(false);
        }
    }

    boolean isOn() {
        return list.getSelectedIndex() > 0;
    }

    Plan applyTo(Plan plan) {
        return isOn() ? plan.sweeping(offered.get(list.getSelectedIndex() - 1).key(), form.settings().get(VALUES))
                : plan;
    }
}
