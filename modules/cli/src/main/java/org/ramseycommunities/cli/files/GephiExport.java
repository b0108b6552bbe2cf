package org.ramseycommunities.cli.files;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.gephi.io.exporter.spi.ByteExporter;
import org.gephi.io.exporter.spi.CharacterExporter;
import org.gephi.io.exporter.spi.Exporter;
import org.gephi.project.api.Workspace;

/** Runs one of Gephi's exporters. Most only log a failure and answer that all went well, so this hears the log. */
final class GephiExport extends Handler {
    private final List<Throwable> failures = new ArrayList<>();

    private GephiExport() {
    }

    static void run(CharacterExporter exporter, Workspace workspace, Writer text) throws IOException {
        exporter.setWriter(text);
        new GephiExport().execute(exporter, workspace);
    }

    static void run(ByteExporter exporter, Workspace workspace, OutputStream stream) throws IOException {
        exporter.setOutputStream(stream);
        new GephiExport().execute(exporter, workspace);
    }

    private void execute(Exporter exporter, Workspace workspace) throws IOException {
        exporter.setWorkspace(workspace);
        Logger root = Logger.getLogger("");
        root.addHandler(this);
        try {
            exporter.execute();
        } catch (RuntimeException failure) {
            if (failure.getCause() == null) {
                throw failure;
            }
            failures.add(failure.getCause());
        } finally {
            root.removeHandler(this);
        }
        if (!failures.isEmpty()) {
            throw new IOException(failures.get(0).getMessage(), failures.get(0));
        }
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getThrown() != null && entry.getLevel().intValue() >= Level.SEVERE.intValue()) {
            failures.add(entry.getThrown());
        }
    }

    @Override
    public void flush() {
    }

    @Override
    public void close() {
    }
}
