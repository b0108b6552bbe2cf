package org.ramseycommunities.workbench;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.JMenu;
import javax.swing.JMenuItem;

/** No visible menu item fails. The suite's watch on Gephi's error log is what catches one that does. */
public final class MenusInGephi extends GephiCase {
    /** These would take away the windows that later tests use. */
    private static final Set<String> LEFT_OUT = Set.of("Exit", "Close Window", "Reset Windows");
    private static final int TIME_TO_FAIL_MILLIS = 250;

    public MenusInGephi(String name) {
        super(name);
    }

    public void testEveryItemCanBeChosen() throws InterruptedException {
        draw(barbell());
        List<String[]> paths = new ArrayList<>();
        for (String menu : List.of("File", "Workspace", "Communities", "Tools", "Window", "Help")) {
            collect(List.of(menu), paths);
        }
        assertTrue("Only " + paths.size() + " items", paths.size() > 20);
        for (String[] path : paths) {
            draw(barbell());
            Screen.choose(path);
            Thread.sleep(TIME_TO_FAIL_MILLIS);
            Screen.closeDialogs();
        }
    }

    private static void collect(List<String> menu, List<String[]> paths) {
        for (JMenuItem item : Screen.items(menu.toArray(new String[0]))) {
            List<String> path = new ArrayList<>(menu);
            path.add(item.getText());
            if (item instanceof JMenu && item.isEnabled() && !item.getText().contains("Recent")) {
                collect(path, paths);
            } else if (!(item instanceof JMenu) && item.isEnabled() && !LEFT_OUT.contains(item.getText())) {
                paths.add(path.toArray(new String[0]));
            }
        }
    }
}
