package org.ramseycommunities.metanetwork;

import java.awt.BorderLayout;
import java.awt.Component;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import org.gephi.project.api.Workspace;
import org.ramseycommunities.metanetwork.model.ModelPanel;
import org.ramseycommunities.workspace.meta.MetaExport;
import org.ramseycommunities.workspace.meta.MetaResult;

/** The content of the window: controls, tabs and status for one workspace at a time. */
final class MetaPanel {
    private final JButton open = Widgets.button("Open as Workspace", "Makes the meta-network a graph of its own",
            this::openAsWorkspace);
    private final JButton export = Widgets.button("Export ▾", "Writes a picture or a table", this::offerExports);
    private final Controls controls = new Controls();
    private final StatusLine status = new StatusLine();
    private final JTabbedPane tabs = new JTabbedPane();
    private final ShortcutsTab shortcuts = new ShortcutsTab(this::select);
    private final Map<Component, ResultTab> resultTabs = new HashMap<>();
    private final ModelPanel model = new ModelPanel(() -> result().map(shown -> shown.source().network()));
    private final GraphSelection graphSelection = new GraphSelection();
    private final JComponent component;
    private Session session;
    private MetaResult shown;
    private int selected = MetaResult.NONE;

    MetaPanel() {
        add("Network", new NetworkTab(this::select));
        add("Susceptibility", new MatrixTab(this::select));
        add("Figures", new FiguresTab());
        add("Shortcuts", shortcuts);
        tabs.addTab("Model", model);
        tabs.addChangeListener(event -> showTab());
        JPanel top = Widgets.with(controls.choices(), Widgets.row(open, export), BorderLayout.EAST);
        top.setBorder(BorderFactory.createEmptyBorder(Widgets.GAP, Widgets.GAP, 0, Widgets.GAP));
        controls.temperature().setBorder(BorderFactory.createEmptyBorder(0, Widgets.GAP, Widgets.GAP, Widgets.GAP));
        // The status is above the slider, which then stays in place when a remark appears.
        JPanel foot = Widgets.with(status.component(), controls.temperature(), BorderLayout.SOUTH);
        // These say nothing of a model, which has a temperature of its own and needs the room.
        tabs.addChangeListener(event -> {
            boolean measuring = tabs.getSelectedComponent() != model;
            controls.showResponse(measuring);
            List.of(open, export, foot).forEach(part -> part.setVisible(measuring));
        });
        component = Widgets.with(Widgets.with(tabs, top, BorderLayout.NORTH), foot, BorderLayout.SOUTH);
        update();
    }

    JComponent component() {
        return component;
    }

    /** Turns to this workspace, or with null lets go of the one before. */
    void follow(Workspace workspace) {
        if (workspace == (session == null ? null : session.workspace())) {
            return;
        }
        if (session != null) {
            String text = model.saved();
            session.settings().setModel(() -> text);
            session.close();
            session = null;
            update();
        }
        if (workspace != null) {
            session = new Session(workspace, this::update);
            shortcuts.use(session.settings());
            model.restore(session.settings().model());
            session.settings().setModel(model::saved);
            update();
        }
    }

    private void add(String title, ResultTab tab) {
        resultTabs.put(tab.component(), tab);
        tabs.addTab(title, tab.component());
    }

    private Optional<MetaResult> result() {
        return Optional.ofNullable(session).flatMap(Session::result);
    }

    private void update() {
        controls.show(session);
        status.show(session);
        MetaResult next = result().orElse(null);
        open.setEnabled(next != null && next.susceptibility().isPresent());
        export.setEnabled(next != null);
        if (next == shown) {
            return;
        }
        if (next == null || shown == null || next.source() != shown.source()) {
            selected = MetaResult.NONE;
            graphSelection.clear();
            resultTabs.values().forEach(ResultTab::clear);
        }
        shown = next;
        showTab();
    }

    private void showTab() {
        ResultTab tab = resultTabs.get(tabs.getSelectedComponent());
        if (tab != null && shown != null) {
            tab.show(shown, selected);
        }
    }

    private void select(int community) {
        if (shown == null || community == selected) {
            return;
        }
        selected = community;
        if (community == MetaResult.NONE) {
            graphSelection.clear();
        } else {
            graphSelection.select(shown.source().nodesOf(community));
        }
        showTab();
    }

    private void openAsWorkspace() {
        Exports.openAsWorkspace(shown);
    }

    private void offerExports() {
        MetaResult result = shown;
        WindowSettings settings = session.settings();
        JPopupMenu menu = new JPopupMenu();
        for (MetaExport kind : MetaExport.values()) {
            if (kind == MetaExport.CHI_TABLE) {
                menu.addSeparator();
            }
            menu.add(kind.label() + " (" + kind.extension().toUpperCase(Locale.ROOT) + ")...")
                    .addActionListener(event -> Exports.save(component, kind, result, settings, selected));
        }
        menu.show(export, 0, export.getHeight());
    }
}
