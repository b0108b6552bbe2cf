package org.ramseycommunities.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Run;

/** One of our detectors in a fresh JVM. Its arguments are the graph, the method, and each parameter's value. */
public final class OwnContender {
    private OwnContender() {
    }

    public static Contender start(Detector detector, Settings settings, GraphFile graph, String... jvmOptions)
            throws IOException {
        List<String> arguments = new ArrayList<>(List.of(detector.id()));
        detector.parameters().forEach(parameter -> arguments.add(settings.text(parameter)));
        return new Contender(Bench.java(OwnContender.class, jvmOptions), graph, arguments);
    }

    public static void main(String[] arguments) throws IOException {
        EdgeList edges = GraphFile.read(Path.of(arguments[0]));
        Detector detector = Detectors.ALL.byId(arguments[1]);
        Settings settings = settingsOf(detector, List.of(arguments).subList(2, arguments.length));
        Contender.serve(seed -> Trial.of(Detection.find(detector, settings, edges, Run.seeded(seed))));
    }

    private static Settings settingsOf(Detector detector, List<String> texts) {
        Settings settings = Settings.DEFAULTS;
        for (int i = 0; i < texts.size(); i++) {
            settings = settings.withText(detector.parameters().get(i), texts.get(i));
        }
        return settings;
    }
}
