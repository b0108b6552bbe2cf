package org.ramseycommunities.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ramseycommunities.engine.InputException;

/** How to start a Gephi window with the plugin. The launcher says where the plugin and the workbench are. */
final class Desktop {
    /** The NetBeans platform under Gephi 0.10.1 needs the security manager, which Java 24 has removed. */
    private static final int NEWEST_JAVA = 23;

    private Desktop() {
    }

    /** {@code file} may be null. */
    static ProcessBuilder workbench(Path file) {
        String script = System.getProperty("ramsey.workbench");
        if (script == null) {
            throw new InputException("This copy of the command holds no Gephi. Set GEPHI_HOME to the folder of a "
                    + "Gephi 0.10.1, or install the files of the plugin folder in Gephi under Tools > Plugins.");
        }
        if (Runtime.version().feature() > NEWEST_JAVA) {
            throw new InputException("Gephi 0.10.1 does not start on Java " + Runtime.version().feature()
                    + ". Set JAVA_HOME to a Java 11 or 17.");
        }
        return command(Path.of(script), file, "--jdkhome", System.getProperty("java.home"));
    }

    /** The plugin is an extra cluster for this run, so nothing is installed in the user's Gephi. */
    static ProcessBuilder gephi(Path home, Path file) {
        Path script = Stream.of("bin/gephi", "Contents/Resources/gephi/bin/gephi").map(home::resolve)
                .filter(Files::isRegularFile).findFirst().orElseThrow(() ->
                        new InputException("GEPHI_HOME is " + home + ", which holds no bin/gephi."));
        ProcessBuilder command = command(script, file);
        command.environment().put("extra_clusters", System.getProperty("ramsey.plugin"));
        return command;
    }

    /** Only the Unix launchers give its place, since Gephi's Windows launcher takes no extra cluster. */
    static void requirePlugin() {
        if (System.getProperty("ramsey.plugin") == null) {
            throw new InputException("Only the Unix launcher can open Gephi. Start Gephi yourself, and install the "
                    + "files of the plugin folder under Tools > Plugins.");
        }
    }

    private static ProcessBuilder command(Path script, Path file, String... options) {
        List<String> words = new ArrayList<>(List.of("sh", script.toString()));
        words.addAll(List.of(options));
        if (file != null) {
            String name = file.toAbsolutePath().toString();
            // The platform's start script hands its arguments to the shell's eval.
            if (name.chars().anyMatch(character -> "$`\"\\".indexOf(character) >= 0)) {
                throw new InputException("Gephi's start script cannot take a path with $, `, \" or \\. Open " + file
                        + " from its File menu.");
            }
            words.addAll(List.of("--open", name));
        }
        return new ProcessBuilder(words);
    }
}
