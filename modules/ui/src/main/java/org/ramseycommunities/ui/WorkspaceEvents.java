package org.ramseycommunities.ui;

import org.gephi.project.api.Workspace;
import org.gephi.project.api.WorkspaceListener;

/** A listener that ignores what it does not override. Gephi calls it on any thread. */
public interface WorkspaceEvents extends WorkspaceListener {
    @Override
    default void initialize(Workspace workspace) {
    }

    @Override
    default void select(Workspace workspace) {
    }

    @Override
    default void unselect(Workspace workspace) {
    }

    @Override
    default void close(Workspace workspace) {
    }

    @Override
    default void disable() {
    }
}
