package org.ramseycommunities.engine.describe;

import java.util.List;

/** Holds a description, for detectors and models that are given theirs at construction. */
public abstract class Description implements Described {
    private final String id;
    private final String name;
    private final String summary;
    private final List<Parameter<?>> parameters;

    protected Description(String id, String name, String summary, List<Parameter<?>> parameters) {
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
}
