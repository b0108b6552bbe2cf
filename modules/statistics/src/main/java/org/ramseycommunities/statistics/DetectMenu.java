package org.ramseycommunities.statistics;

import java.awt.event.ActionEvent;
import java.util.stream.Collectors;
import javax.swing.AbstractAction;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.NbBundle;
import org.openide.util.actions.Presenter;
import org.ramseycommunities.ui.CommunitiesMenu;
import org.ramseycommunities.ui.FormDialog;
import org.ramseycommunities.workspace.Workspaces;

/** An item for each detector at the top of the Communities menu. It does what the Run button does. */
@ActionID(category = "Communities", id = "org.ramseycommunities.statistics.DetectMenu")
@ActionRegistration(displayName = "#Detect", lazy = false)
@ActionReference(path = CommunitiesMenu.PATH, position = 100, separatorAfter = 110)
public final class DetectMenu extends AbstractAction implements Presenter.Menu {
    private static final long serialVersionUID = 1L;

    public DetectMenu() {
        super(NbBundle.getMessage(DetectMenu.class, "Detect"));
    }

    /** Reached by a keyboard shortcut, which runs the default detector. */
    @Override
    public void actionPerformed(ActionEvent event) {
        Workspaces.current().ifPresent(workspace -> detect(DetectorEntry.all().get(0)));
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return CommunitiesMenu.liveItems(
                () -> DetectorEntry.all().stream().map(DetectMenu::item).collect(Collectors.toList()));
    }

    private static JMenuItem item(DetectorEntry entry) {
        return CommunitiesMenu.item(entry.getName() + "...", entry.getShortDescription(), () -> detect(entry));
    }

    private static void detect(DetectorEntry entry) {
        DetectorStatistics statistics = entry.getStatistics();
        JPanel panel = entry.getSettingsPanel();
        entry.setup(statistics);
        if (FormDialog.confirm(NbBundle.getMessage(DetectMenu.class, "SettingsTitle", entry.getName()), panel)) {
            entry.unsetup();
            StatisticsRunner.start(statistics, ReportsMenu.showWhenDone(entry, statistics));
        }
    }
}
