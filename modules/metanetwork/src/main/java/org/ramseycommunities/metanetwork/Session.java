package org.ramseycommunities.metanetwork;

import java.util.List;
import java.util.Optional;
import javax.swing.Timer;
import org.gephi.graph.api.Column;
import org.gephi.project.api.Workspace;
import org.openide.util.RequestProcessor;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.meta.MetaNetwork;
import org.ramseycommunities.engine.meta.Response;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.PartitionColumns;
import org.ramseycommunities.workspace.meta.MetaResult;
import org.ramseycommunities.workspace.meta.MetaSource;

/**
 * The window's work on one workspace: it reads the partition, analyses it, and watches for changes. Call it on the
 * Swing thread, where it also reports. It adds no listener to Gephi, and after {@link #close} nothing of it runs.
 */
final class Session {
    static final String NO_COLUMN = "This graph has no column of groups. Detect some from the Communities menu.";

    private static final int POLL_MILLIS = 500;
    /** Up to these sizes a changed graph is analysed again unasked. */
    private static final int MOST_EDGES_FOLLOWED = 100_000;
    private static final int MOST_COMMUNITIES_FOLLOWED = 300;

    private final Workspace workspace;
    private final WindowSettings settings;
    private final Runnable changed;
    private final Worker analysing = new Worker(this::refuse);
    private final Worker preparing = new Worker(ignored -> { });
    private final Worker watching = new Worker(ignored -> { });
    private final Timer timer = new Timer(POLL_MILLIS, event -> poll());
    private List<Column> columns = List.of();
    private Optional<Column> detected = Optional.empty();
    private Reading reading;
    private MetaResult result;
    private Response prepared;
    private String problem = "";
    private boolean outdated;
    private boolean stopped;

    /** A column as it was at one moment. Workers fill it in, so that a slider step can overtake the first result. */
    private final class Reading {
        private final Column column;
        private volatile Changes changes;
        private volatile boolean ended;
        private MetaSource source;

        Reading(Column column) {
            this.column = column;
        }

        MetaSource source(Run run) {
            if (source == null) {
                if (changes == null) {
                    changes = new Changes(workspace, column);
                }
                if (ended) {
                    changes.stop();
                }
                source = MetaSource.read(workspace, column, run);
            }
            return source;
        }

        void end() {
            ended = true;
            RequestProcessor.getDefault().post(() -> Optional.ofNullable(changes).ifPresent(Changes::stop));
        }
    }

    /** {@code changed} runs whenever one of this session's answers has. */
    Session(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
        settings = WindowSettings.of(workspace);
        timer.start();
        poll();
    }

    Workspace workspace() {
        return workspace;
    }

    WindowSettings settings() {
        return settings;
    }

    List<Column> columns() {
        return columns;
    }

    Optional<Column> column() {
        return Optional.ofNullable(reading).map(current -> current.column);
    }

    Optional<MetaResult> result() {
        return Optional.ofNullable(result);
    }

    /** Why there is no result; empty while there may yet be one. */
    String problem() {
        return problem;
    }

    /** Why the result is not that of the graph and the controls as they are now. */
    Optional<String> staleness() {
        return stopped ? Optional.of(result == null ? "Cancelled." : "Cancelled, so this picture is out of date.")
                : outdated ? Optional.of("Out of date: the graph, its filter or the column has changed.")
                : Optional.empty();
    }

    Worker work() {
        return analysing;
    }

    void choose(Column column) {
        settings.choose(column, detected);
        read(column);
    }

    void refresh() {
        if (outdated) {
            read(reading.column);
        } else {
            analyse();
        }
    }

    /** Brings the result in line with the settings. */
    void analyse() {
        if (reading == null) {
            return;
        }
        Reading used = reading;
        Settings chosen = settings.analysis();
        Response response = chosen.get(MetaNetwork.RESPONSE);
        int position = settings.position();
        stopped = false;
        analysing.submit(run -> {
            MetaSource source = used.source(run.step(0, 0.05));
            double radius = source.network().radius(response, run.silent());
            return MetaResult.of(source, chosen.with(MetaNetwork.COUPLING,
                    TemperatureScale.coupling(position, response, radius)), MetaNetwork.CHART_LENGTH,
                    run.step(0.05, 1));
        }, this::accept);
        changed.run();
    }

    void cancel() {
        stopWork();
        stopped = true;
        changed.run();
    }

    void close() {
        timer.stop();
        watching.cancel();
        forget();
    }

    private void accept(MetaResult next) {
        result = next;
        problem = "";
        Response response = next.analysis().response();
        if (response != prepared) {
            prepared = response;
            preparing.submit(run -> next.source().network().prepareSlider(response, run), quick -> { });
        }
        changed.run();
    }

    private void refuse(String reason) {
        result = null;
        problem = reason;
        changed.run();
    }

    private void read(Column column) {
        boolean same = reading != null && reading.column == column;
        forget();
        result = same ? result : null;
        problem = "";
        reading = new Reading(column);
        analyse();
    }

    private void forget() {
        stopWork();
        if (reading != null) {
            reading.end();
        }
        reading = null;
        outdated = false;
        stopped = false;
    }

    private void stopWork() {
        analysing.cancel();
        preparing.cancel();
        prepared = null;
    }

    private void poll() {
        if (watching.isBusy()) {
            return;
        }
        Reading watched = reading;
        MetaResult shown = result;
        watching.submit(run -> {
            List<Column> found = PartitionColumns.list(workspace);
            Optional<Column> latest = PartitionColumns.lastDetected(workspace);
            boolean moved = watched != null && watched.changes != null && watched.changes.happened();
            MetaResult recoloured = shown == null || moved ? shown : shown.recoloured();
            return (Runnable) () -> {
                if (result == shown && recoloured != shown && !outdated) {
                    accept(recoloured);
                }
                follow(found, latest, moved && reading == watched);
            };
        }, Runnable::run);
    }

    private void follow(List<Column> found, Optional<Column> latest, boolean moved) {
        boolean news = moved && !outdated || !found.equals(columns);
        columns = found;
        detected = latest;
        outdated |= moved;
        Column wanted = settings.column(found, latest).orElse(null);
        if (wanted == null) {
            forget();
            refuse(NO_COLUMN);
        } else if (reading == null || reading.column != wanted || outdated && !moved && isQuick()) {
            read(wanted);
        } else if (news) {
            changed.run();
        }
    }

    private boolean isQuick() {
        return !stopped && (result == null || result.analysis().response() != Response.SAMPLED
                && result.count() <= MOST_COMMUNITIES_FOLLOWED
                && result.source().network().edgeCount() <= MOST_EDGES_FOLLOWED);
    }
}
