package org.ramseycommunities.wizard;

import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle;
import org.openide.util.actions.Presenter;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.ui.CommunitiesMenu;
import org.ramseycommunities.ui.Messages;

/** The submenu that shows the project's results again, also after it has been reopened. */
@ActionID(category = "Communities", id = "org.ramseycommunities.wizard.ResultsMenu")
@ActionRegistration(displayName = "#Results", lazy = false)
@ActionReference(path = CommunitiesMenu.PATH, position = 2200)
public final class ResultsMenu extends AbstractAction implements Presenter.Menu {
    private static final long serialVersionUID = 1L;

    public ResultsMenu() {
        super(NbBundle.getMessage(ResultsMenu.class, "Results"));
    }

    /** Reached by a keyboard shortcut, which shows the latest. */
    @Override
    public void actionPerformed(ActionEvent event) {
        ProjectResults.current().stream().reduce((earlier, later) -> later).ifPresent(ResultsMenu::show);
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return CommunitiesMenu.liveItems(() -> List.of(submenu()));
    }

    private JMenu submenu() {
        JMenu menu = new JMenu((String) getValue(NAME));
        for (SavedResult result : ProjectResults.current()) {
            menu.add((menu.getItemCount() + 1) + ". " + result.title()).addActionListener(event -> show(result));
        }
        menu.setEnabled(menu.getItemCount() > 0);
        return menu;
    }

    private static void show(SavedResult result) {
        try {
            ResultsWindow.show(result.job());
        } catch (InputException unreadable) {
            Messages.problem(ResultsWindow.TITLE, unreadable.getMessage());
        }
    }
}
