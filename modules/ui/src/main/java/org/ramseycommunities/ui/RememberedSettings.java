package org.ramseycommunities.ui;

import java.util.List;
import java.util.prefs.Preferences;
import org.openide.util.NbPreferences;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;

/** Settings kept in Gephi's user folder, under a name such as {@code statistics/sbm}. */
public final class RememberedSettings {
    private static final String FORMAT = "settings-1";

    private RememberedSettings() {
    }

    /** A value that is missing, or no longer allowed, has its default. */
    public static Settings recall(String name, List<Parameter<?>> parameters) {
        Settings settings = Settings.DEFAULTS;
        for (Parameter<?> parameter : parameters) {
            try {
                settings = settings.withText(parameter, store(name).get(parameter.key(), settings.text(parameter)));
            } catch (InputException outdated) {
                store(name).remove(parameter.key());
            }
        }
        return settings;
    }

    public static void remember(String name, List<Parameter<?>> parameters, Settings settings) {
        parameters.forEach(parameter -> store(name).put(parameter.key(), settings.text(parameter)));
    }

    private static Preferences store(String name) {
        return NbPreferences.forModule(RememberedSettings.class).node(FORMAT).node(name);
    }
}
