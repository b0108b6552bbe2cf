package org.ramseycommunities.archive;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import example.EngineExample;
import example.ToolkitExample;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples run, and the manual shows their code and their output as they are. */
class ExamplesTest {
    private static final Path ROOT = Path.of(System.getProperty("project.root"));

    private final PrintStream standardOutput = System.out;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @BeforeEach
    void listen() {
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void stopListening() {
        System.setOut(standardOutput);
    }

    @Test
    void theEngineAlone() throws IOException {
        EngineExample.main(new String[0]);
        assertInManual("engine/src/main/java/example/EngineExample.java");
    }

    @Test
    void throughGephiToolkit(@TempDir Path folder) throws IOException {
        Path coloured = folder.resolve("coloured.gexf");
        ToolkitExample.main(new String[] {ROOT.resolve("src/examples/islands.gml").toString(), coloured.toString()});
        assertInManual("toolkit/src/main/java/example/ToolkitExample.java");
        assertTrue(Files.readString(coloured).contains("ramsey_sbm"));
    }

    private void assertInManual(String source) throws IOException {
        String manual = String.join("\n", Files.readAllLines(ROOT.resolve("docs/library.md")));
        String code = String.join("\n", Files.readAllLines(ROOT.resolve("src/examples").resolve(source)));
        assertTrue(manual.contains(code.substring(code.indexOf("/**"))), "The manual's copy differs from " + source);
        String printed = output.toString(StandardCharsets.UTF_8).lines().map(line -> "    " + line + "\n")
                .collect(Collectors.joining());
        assertFalse(printed.isEmpty());
        assertTrue(manual.contains(printed), "The manual lacks this output:\n" + printed);
    }
}
