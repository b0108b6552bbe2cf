package org.ramseycommunities.engine.describe;

import java.util.HashMap;
import java.util.Map;

/** Immutable, checked values of parameters, by key. A parameter that was never set has its default. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<String, String> texts;

    private Settings(Map<String, String> texts) {
        this.texts = texts;
    }

    public <T> Settings with(Parameter<T> parameter, T value) {
        return withText(parameter, parameter.format(value));
    }

    /** Sets a parameter from what a user typed, or throws an {@code InputException} that quotes it. */
    public <T> Settings withText(Parameter<T> parameter, String text) {
        Map<String, String> changed = new HashMap<>(texts);
        changed.put(parameter.key(), parameter.format(parameter.parse(text)));
        return new Settings(changed);
    }

    public <T> T get(Parameter<T> parameter) {
        String text = texts.get(parameter.key());
        return text == null ? parameter.defaultValue() : parameter.parse(text);
    }

    public <T> String text(Parameter<T> parameter) {
        return parameter.format(get(parameter));
    }
}
