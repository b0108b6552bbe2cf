package org.ramseycommunities.ui;

import java.awt.event.ActionEvent;
import java.util.List;
import javax.swing.AbstractAction;
import javax.swing.JMenuItem;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle;
import org.openide.util.actions.Presenter;
import org.ramseycommunities.workspace.Colouring;
import org.ramseycommunities.workspace.Workspaces;

/** Undoes the latest colouring of the current workspace. */
@ActionID(category = "Communities", id = "org.ramseycommunities.ui.RestoreColoursAction")
@ActionRegistration(displayName = "#RestoreColours", lazy = false)
@ActionReference(path = CommunitiesMenu.PATH, position = 9000)
public final class RestoreColoursAction extends AbstractAction implements Presenter.Menu {
    private static final long serialVersionUID = 1L;

    public RestoreColoursAction() {
        super(NbBundle.getMessage(RestoreColoursAction.class, "RestoreColours"));
    }

    @Override
    public boolean isEnabled() {
        return Workspaces.current().filter(Colouring::canRestore).isPresent();
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        Workspaces.current().ifPresent(Colouring::restore);
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return CommunitiesMenu.liveItems(() -> List.of(new JMenuItem(this)));
    }
}
