package org.ramseycommunities.engine.describe;

import java.util.List;

/** A detector or a model, described once. Dialogs and the command line are built from this. */
public interface Described {
    /** The name on the command line and in stored settings, such as {@code sbm}. */
    String id();

    /** The name in menus. Short, because a long one pushes the Run button out of Gephi's Statistics panel. */
    String name();

    /** One sentence on what it finds or makes. */
    String summary();

    List<Parameter<?>> parameters();
}
