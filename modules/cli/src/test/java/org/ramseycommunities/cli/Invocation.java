package org.ramseycommunities.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.logging.LogManager;
import java.util.stream.Stream;

/** Runs a command line in the test's JVM. Arguments may be paths or numbers. */
final class Invocation {
    static {
        LogManager.getLogManager().reset();
    }

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final int status;

    private Invocation(Stream<Object> arguments) {
        status = Ramsey.run(arguments.map(String::valueOf).toArray(String[]::new), new PrintWriter(out),
                new PrintWriter(err));
    }

    /** The standard output of a command that succeeds. */
    static String text(Object... arguments) {
        return new Invocation(Arrays.stream(arguments)).output();
    }

    /** The same with {@code --json}. */
    static JsonObject json(Object... arguments) {
        return JsonParser.parseString(new Invocation(Stream.concat(Arrays.stream(arguments), Stream.of("--json")))
                .output()).getAsJsonObject();
    }

    /** Asserts status 2, no output, and one line of error that holds {@code cause}. */
    static void assertRefused(String cause, Object... arguments) {
        Invocation run = new Invocation(Arrays.stream(arguments));
        String message = run.err.toString();
        assertEquals(Ramsey.BAD_INPUT, run.status, message);
        assertEquals("", run.out.toString());
        assertEquals(1, message.lines().count(), message);
        assertTrue(message.contains(cause), message);
    }

    private String output() {
        assertEquals(0, status, err.toString());
        return out.toString();
    }
}
