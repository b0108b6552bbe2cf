package org.ramseycommunities.statistics;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractAction;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.gephi.statistics.api.StatisticsController;
import org.openide.awt.ActionID;
import org.openide.awt.ActionReference;
import org.openide.awt.ActionRegistration;
import org.openide.util.Lookup;
import org.openide.util.NbBundle;
import org.openide.util.actions.Presenter;
import org.ramseycommunities.ui.CommunitiesMenu;
import org.ramseycommunities.ui.ReportWindow;
import org.ramseycommunities.workspace.Workspaces;

/** The submenu that shows the current workspace's reports again, also after its project has been reopened. */
@ActionID(category = "Communities", id = "org.ramseycommunities.statistics.ReportsMenu")
@ActionRegistration(displayName = "#Reports", lazy = false)
@ActionReference(path = CommunitiesMenu.PATH, position = 8010, separatorBefore = 8000)
public final class ReportsMenu extends AbstractAction implements Presenter.Menu {
    private static final long serialVersionUID = 1L;

    public ReportsMenu() {
        super(NbBundle.getMessage(ReportsMenu.class, "Reports"));
    }

    static void show(DetectorEntry entry, String report) {
        ReportWindow.show(NbBundle.getMessage(ReportsMenu.class, "ReportTitle", entry.getName()), report);
    }

    /** Reached by a keyboard shortcut, which shows them all. */
    @Override
    public void actionPerformed(ActionEvent event) {
        DetectorEntry.all().forEach(entry -> stored(entry).ifPresent(report -> show(entry, report)));
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return CommunitiesMenu.liveItems(() -> List.of(submenu()));
    }

    private JMenu submenu() {
        JMenu menu = new JMenu((String) getValue(NAME));
        for (DetectorEntry entry : DetectorEntry.all()) {
            stored(entry).ifPresent(
                    report -> menu.add(entry.getName()).addActionListener(event -> show(entry, report)));
        }
        menu.setEnabled(menu.getItemCount() > 0);
        return menu;
    }

    private static Optional<String> stored(DetectorEntry entry) {
        return Workspaces.current().map(Lookup.getDefault().lookup(StatisticsController.class)::getModel)
                .map(model -> model.getReport(entry.getStatisticsClass()));
    }
}
