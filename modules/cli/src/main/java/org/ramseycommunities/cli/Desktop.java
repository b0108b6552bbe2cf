package org.ramseycommunities.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ramseycommunities.engine.InputException;

/** How to start a Gephi window with the plugin that a checkout has built. */
final class Desktop {
    private static final String CLUSTER_IN_NBM = "netbeans/";

    private final Path built;

    Desktop(Path checkout) {
        built = checkout.resolve("nbm/workbench/target");
    }

    /** {@code file} may be null. */
    ProcessBuilder workbench(Path file) {
        return command(built.resolve("ramsey/bin/ramsey"), file, "--jdkhome", System.getProperty("java.home"));
    }

    /** The plugin is an extra cluster for this run, so nothing is installed in the user's Gephi. */
    ProcessBuilder gephi(Path home, Path file) throws IOException {
        Path script = Stream.of("bin/gephi", "Contents/Resources/gephi/bin/gephi").map(home::resolve)
                .filter(Files::isRegularFile).findFirst().orElseThrow(() ->
                        new InputException("GEPHI_HOME is " + home + ", which holds no bin/gephi."));
        ProcessBuilder command = command(script, file);
        command.environment().put("extra_clusters", unpackPlugin().toString());
        return command;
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

    private Path unpackPlugin() throws IOException {
        Path cluster = Files.createDirectories(built.resolve("plugin-cluster"));
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(built.resolve("netbeans_site"), "*.nbm")) {
            for (Path module : modules) {
                unpack(module, cluster);
            }
        }
        // Gephi trusts its caches until this file changes.
        Files.writeString(cluster.resolve(".lastModified"), "");
        return cluster;
    }

    private static void unpack(Path module, Path cluster) throws IOException {
        try (ZipFile archive = new ZipFile(module.toFile())) {
            for (ZipEntry entry : Collections.list(archive.entries())) {
                if (entry.getName().startsWith(CLUSTER_IN_NBM) && !entry.isDirectory()) {
                    Path copy = cluster.resolve(entry.getName().substring(CLUSTER_IN_NBM.length()));
                    Files.createDirectories(copy.getParent());
                    try (InputStream content = archive.getInputStream(entry)) {
                        Files.copy(content, copy, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
    }
}
