package org.ramseycommunities.wizard;

import java.awt.BorderLayout;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.event.ChangeListener;
import org.openide.WizardDescriptor;
import org.openide.util.ChangeSupport;
import org.openide.util.HelpCtx;
import org.ramseycommunities.engine.InputException;

/** A page of the wizard. Next is off, with the reason shown, while its check throws an {@link InputException}. */
final class Step implements WizardDescriptor.FinishablePanel<WizardDescriptor> {
    private final JPanel page = new JPanel(new BorderLayout());
    private final ChangeSupport listeners = new ChangeSupport(this);
    private final Runnable check;
    private BooleanSupplier finishable = () -> false;
    private Runnable entering = () -> { };
    private WizardDescriptor wizard;

    Step(String name, JComponent content, Runnable check) {
        this.check = check;
        page.setName(name);
        page.add(content);
    }

    Step finishingIf(BooleanSupplier condition) {
        finishable = condition;
        return this;
    }

    Step onEntering(Runnable action) {
        entering = action;
        return this;
    }

    /** Checks again, if this page is the one on show. */
    void changed() {
        if (wizard != null) {
            wizard.putProperty(WizardDescriptor.PROP_ERROR_MESSAGE, problem().orElse(null));
            listeners.fireChange();
        }
    }

    @Override
    public JPanel getComponent() {
        return page;
    }

    @Override
    public HelpCtx getHelp() {
        return HelpCtx.DEFAULT_HELP;
    }

    @Override
    public void readSettings(WizardDescriptor owner) {
        wizard = owner;
        entering.run();
        changed();
    }

    @Override
    public void storeSettings(WizardDescriptor owner) {
        wizard = null;
    }

    @Override
    public boolean isValid() {
        return problem().isEmpty();
    }

    @Override
    public boolean isFinishPanel() {
        return finishable.getAsBoolean();
    }

    @Override
    public void addChangeListener(ChangeListener listener) {
        listeners.addChangeListener(listener);
    }

    @Override
    public void removeChangeListener(ChangeListener listener) {
        listeners.removeChangeListener(listener);
    }

    private Optional<String> problem() {
        try {
            check.run();
            return Optional.empty();
        } catch (InputException refused) {
            return Optional.of(refused.getMessage());
        }
    }
}
