package org.ramseycommunities.wizard;

import org.gephi.project.api.Project;
import org.gephi.project.api.ProjectListener;
import org.openide.util.lookup.ServiceProvider;

/** Ends a project's jobs and forgets its results when it closes, since Gephi reuses the project if it is reopened. */
@ServiceProvider(service = ProjectListener.class)
public final class ProjectWatcher implements ProjectListener {
    @Override
    public void closed(Project project) {
        ProjectResults.of(project).clear();
    }

    @Override
    public void lock() {
    }

    @Override
    public void unlock() {
    }

    @Override
    public void saved(Project project) {
    }

    @Override
    public void opened(Project project) {
    }

    @Override
    public void error(Project project, Throwable failure) {
    }

    @Override
    public void changed(Project project) {
    }
}
