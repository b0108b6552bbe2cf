package org.ramseycommunities.files;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ramseycommunities.engine.InputException;

/** The kinds of network file, by extension. */
public enum Format {
    GEXF("gexf"), GRAPHML("graphml"), GML("gml"), PAJEK("net"), CSV("csv"), TSV("tsv", "tab"),
    EDGE_LIST("txt", "edges", "edgelist", "el", "ncol", "dat"), PNG("png"), SVG("svg"), PDF("pdf");

    private final List<String> extensions;

    Format(String... extensions) {
        this.extensions = List.of(extensions);
    }

    /** A name without an extension is an edge list. */
    public static Format toRead(Path path) {
        return extension(path).isEmpty() ? EDGE_LIST : find(path, "read", format -> !format.isPicture());
    }

    public static boolean canRead(Path path) {
        return extension(path).isEmpty() || Arrays.stream(values())
                .anyMatch(format -> !format.isPicture() && format.extensions.contains(extension(path)));
    }

    public static Format toWrite(Path path) {
        return find(path, "write", format -> true);
    }

    public static String extension(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    public boolean isPicture() {
        return this == PNG || this == SVG || this == PDF;
    }

    public boolean isTable() {
        return this == CSV || this == TSV || this == EDGE_LIST;
    }

    private static Format find(Path path, String verb, Predicate<Format> allowed) {
        List<Format> formats = Arrays.stream(values()).filter(allowed).collect(Collectors.toList());
        return formats.stream().filter(format -> format.extensions.contains(extension(path))).findFirst()
                .orElseThrow(() -> new InputException("Cannot " + verb + " " + path + ": the name must end in one of "
                        + formats.stream().map(format -> "." + format.extensions.get(0))
                                .collect(Collectors.joining(" ")) + "."));
    }
}
