package org.ramseycommunities.engine.meta.model;

import java.util.Locale;

/** What joins the nodes of a community before any shortcut is added. */
public enum PureKind {
    /** Nothing. */
    FREE,
    /** Separate pairs. */
    DIMER,
    /** One ring. */
    CHAIN;

    /** The name in model files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
