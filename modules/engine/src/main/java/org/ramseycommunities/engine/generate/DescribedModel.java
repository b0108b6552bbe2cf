package org.ramseycommunities.engine.generate;

import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;

/** Holds the description that every model has. */
abstract class DescribedModel implements Model {
    private final String id;
    private final String name;
    private final String summary;
    private final List<Parameter<?>> parameters;

    DescribedModel(String id, String name, String summary, List<Parameter<?>> parameters) {
        this.id = id;
        this.name = name;
        this.summary = summary;
        this.parameters = parameters;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return parameters;
    }

    @Override
    public String symbol() {
        return id.toUpperCase(Locale.ROOT);
    }

    /** Most models start from one link. */
    @Override
    public int smallestSize(Settings settings) {
        return 2;
    }
}
