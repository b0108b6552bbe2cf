package org.ramseycommunities.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.netbeans.validation.api.ui.swing.ValidationPanel;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeRules;

class SettingsFormTest {
    private final SettingsForm form = SettingsForm.of(Detectors.SBM);

    @Test
    void aBadValueIsRefusedAsItIsTyped() throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            ValidationPanel panel = (ValidationPanel) FormDialog.panel(form);
            type("effort", "lots");
            assertTrue(panel.isFatalProblem());
            assertTrue(panel.getProblem().getMessage().contains("\"lots\""));
            type("effort", " 3 ");
            assertFalse(panel.isFatalProblem());
        });
        assertEquals(3, form.settings().get(Detector.EFFORT));
    }

    @Test
    void valuesAreCheckedTogether() {
        form.check(settings -> {
            if (settings.get(SettingsForm.SEED) > settings.get(Detector.EFFORT)) {
                throw new InputException("Too large.");
            }
        });
        type("seed", "2");
        assertEquals(Optional.of("Too large."), form.problem());
        type("effort", "2");
        assertEquals(Optional.empty(), form.problem());
    }

    @Test
    void settingsAreRememberedUnlessNoLongerAllowed() {
        form.show(Settings.DEFAULTS.with(Detector.EFFORT, 7).with(Detector.DIRECTION, EdgeRules.Direction.UNDIRECTED));
        form.remember("test");
        Settings recalled = SettingsForm.of(Detectors.SBM).recall("test").settings();
        assertEquals(7, recalled.get(Detector.EFFORT));
        assertEquals(EdgeRules.Direction.UNDIRECTED, recalled.get(Detector.DIRECTION));
        Parameter<Integer> narrower = Parameter.integer("effort", "Effort", "", 2, 1, 5);
        assertEquals(2, RememberedSettings.recall("test", List.of(narrower)).get(narrower));
    }

    private void type(String key, String text) {
        Arrays.stream(form.panel().getComponents()).filter(control -> key.equals(control.getName()))
                .forEach(control -> ((JTextField) control).setText(text));
    }
}
