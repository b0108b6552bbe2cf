package org.ramseycommunities.statistics;

import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.AbstractAction;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.gephi.statistics.api.StatisticsController;
import org.gephi.statistics.spi.StatisticsBuilder;
import org.gephi.utils.longtask.api.LongTaskListener;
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

    /** Shows the report of a run that ends with one. */
    static LongTaskListener showWhenDone(StatisticsBuilder entry, ReportingStatistics statistics) {
        return task -> {
            if (statistics.succeeded()) {
                SwingUtilities.invokeLater(() -> show(entry, statistics.getReport()));
            }
        };
    }

    private static void show(StatisticsBuilder entry, String report) {
        ReportWindow.show(NbBundle.getMessage(ReportsMenu.class, "ReportTitle", entry.getName()), report);
    }

    /** Reached by a keyboard shortcut, which shows them all. */
    @Override
    public void actionPerformed(ActionEvent event) {
        entries().forEach(entry -> stored(entry).ifPresent(report -> show(entry, report)));
    }

    @Override
    public JMenuItem getMenuPresenter() {
        return CommunitiesMenu.liveItems(() -> List.of(submenu()));
    }

    private JMenu submenu() {
        JMenu menu = new JMenu((String) getValue(NAME));
        for (StatisticsBuilder entry : entries()) {
            stored(entry).ifPresent(
                    report -> menu.add(entry.getName()).addActionListener(event -> show(entry, report)));
        }
        menu.setEnabled(menu.getItemCount() > 0);
        return menu;
    }

    private static List<StatisticsBuilder> entries() {
        List<StatisticsBuilder> entries = new ArrayList<>(DetectorEntry.all());
        entries.addAll(CheckEntry.all());
        return entries;
    }

    private static Optional<String> stored(StatisticsBuilder entry) {
        return Workspaces.current().map(Lookup.getDefault().lookup(StatisticsController.class)::getModel)
                .map(model -> model.getReport(entry.getStatisticsClass()));
    }
}
