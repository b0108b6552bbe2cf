package org.ramseycommunities.ui;

import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import org.openide.awt.DynamicMenuContent;
import org.ramseycommunities.workspace.Workspaces;

/** The Communities menu. Modules add to it with {@code @ActionReference(path = CommunitiesMenu.PATH)}. */
public final class CommunitiesMenu {
    /** Detectors stand at position 100, and what concerns earlier results from 8000 on. The rest is free. */
    public static final String PATH = "Menu/Communities";

    private CommunitiesMenu() {
    }

    /** A menu presenter whose items are made afresh whenever the menu opens, so that they are never out of date. */
    public static JMenuItem liveItems(Supplier<List<? extends JComponent>> items) {
        return new LiveItems(items);
    }

    /** An item for {@link #liveItems} that is off without a workspace. */
    public static JMenuItem item(String text, String tip, Runnable action) {
        JMenuItem item = new JMenuItem(text);
        item.setToolTipText(tip);
        item.setEnabled(Workspaces.current().isPresent());
        item.addActionListener(event -> action.run());
        return item;
    }

    private static final class LiveItems extends JMenuItem implements DynamicMenuContent {
        private static final long serialVersionUID = 1L;

        private final transient Supplier<List<? extends JComponent>> items;

        LiveItems(Supplier<List<? extends JComponent>> items) {
            this.items = items;
        }

        @Override
        public JComponent[] getMenuPresenters() {
            return items.get().toArray(new JComponent[0]);
        }

        @Override
        public JComponent[] synchMenuPresenters(JComponent[] previous) {
            return getMenuPresenters();
        }
    }
}
