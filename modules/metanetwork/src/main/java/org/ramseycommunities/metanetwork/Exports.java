package org.ramseycommunities.metanetwork;

import java.awt.Component;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ramseycommunities.engine.meta.ShortcutEffect;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.ui.Camera;
import org.ramseycommunities.ui.LongWork;
import org.ramseycommunities.ui.UserFiles;
import org.ramseycommunities.workspace.meta.MetaExport;
import org.ramseycommunities.workspace.meta.MetaGraph;
import org.ramseycommunities.workspace.meta.MetaResult;

/** Takes a result out of the window: into a file of the user's choice, or into a workspace. */
final class Exports {
    private static final String TITLE = "Meta-network";

    private Exports() {
    }

    static void openAsWorkspace(MetaResult result) {
        new LongWork(TITLE).start(1, run -> MetaGraph.open(result, run), opened -> opened.ifPresent(Camera::show));
    }

    static void save(Component parent, MetaExport export, MetaResult result, WindowSettings settings, int selected) {
        Function<Run, Map.Entry<MetaResult, ShortcutEffect>> effect = ShortcutsTab.effect(result, settings);
        UserFiles.save(parent, "Export " + export.label(), "meta-" + export.id() + "." + export.extension(), run -> {
            Optional<Map.Entry<MetaResult, ShortcutEffect>> added =
                    export.needsShortcuts() ? Optional.of(effect.apply(run.silent())) : Optional.empty();
            return export.of(added.map(Map.Entry::getKey).orElse(result), added.map(Map.Entry::getValue), selected,
                    run)::writeTo;
        });
    }
}
