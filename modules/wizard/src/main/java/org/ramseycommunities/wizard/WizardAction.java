package org.ramseycommunities.wizard;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.ramseycommunities.engine.ramsey.Findings;
import org.ramseycommunities.ui.CommunitiesMenu;

/** Opens the wizard, and then the results window of what it asks for. */
@ActionID(category = "Communities", id = "org.ramseycommunities.wizard.WizardAction")
@ActionRegistration(displayName = "#Wizard")
@ActionReference(path = CommunitiesMenu.PATH, position = 2100, separatorBefore = 2000)
public final class WizardAction implements ActionListener {
    @Override
    public void actionPerformed(ActionEvent event) {
        new RamseyWizard().ask().ifPresent(plan -> {
            Job job = new Job(Findings.of(plan));
            ProjectResults.ofCurrentProject().add(job);
            job.estimate();
            ResultsWindow.show(job);
        });
    }
}
