package org.ramseycommunities.wizard;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.gephi.project.api.Project;
import org.gephi.project.api.ProjectController;
import org.ramseycommunities.workspace.Workspaces;

/** A project's Ramsey results, oldest first. They belong to no workspace, so closing one loses none. */
final class ProjectResults {
    private final List<SavedResult> results = new CopyOnWriteArrayList<>();

    private ProjectResults() {
    }

    static synchronized ProjectResults of(Project project) {
        if (project.getLookup().lookup(ProjectResults.class) == null) {
            project.add(new ProjectResults());
        }
        return project.getLookup().lookup(ProjectResults.class);
    }

    /** Makes a project if none is open. */
    static ProjectResults ofCurrentProject() {
        ProjectController projects = Workspaces.projects();
        return of(projects.hasCurrentProject() ? projects.getCurrentProject() : projects.newProject());
    }

    /** None if no project is open. */
    static List<SavedResult> current() {
        return Optional.ofNullable(Workspaces.projects().getCurrentProject()).map(project -> of(project).list())
                .orElse(List.of());
    }

    List<SavedResult> list() {
        return List.copyOf(results);
    }

    void add(Job job) {
        results.add(new SavedResult(job));
    }

    /** Duplicating a workspace reads the results a second time, so those that are here already are left out. */
    void restore(SavedResult result) {
        if (results.stream().noneMatch(other -> other.id().equals(result.id()))) {
            results.add(result);
        }
    }

    void remove(Job job) {
        job.discard();
        results.removeIf(result -> result.jobIfRead().orElse(null) == job);
    }

    void clear() {
        results.forEach(result -> result.jobIfRead().ifPresent(Job::discard));
        results.clear();
    }
}
