package org.ramseycommunities.generators;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle;
import org.openide.util.actions.Presenter;
import org.ramseycommunities.ui.CommunitiesMenu;

/** Communities > Generate, with an item for each model. The workbench has no File > Generate. */
@ActionID(category = "Communities", id = "org.ramseycommunities.generators.GenerateMenu")
@ActionRegistration(displayName = "#Generate", lazy = false)
@ActionReference(path = CommunitiesMenu.PATH, position = 1000)
public final class GenerateMenu extends AbstractAction implements Presenter.Menu {
    private static final long serialVersionUID = 1L;

    public GenerateMenu() {
        super(NbBundle.getMessage(GenerateMenu.class, "Generate"));
    }

    /** Reached by a keyboard shortcut, which asks for the first model. */
    @Override
    public void actionPerformed(ActionEvent event) {
        ModelGenerator.all().get(0).askAndOpen();
    }

    @Override
    public JMenuItem getMenuPresenter() {
        JMenu menu = new JMenu((String) getValue(NAME));
        for (ModelGenerator generator : ModelGenerator.all()) {
            menu.add(generator.getName() + "...").addActionListener(event -> generator.askAndOpen());
        }
        return menu;
    }
}
