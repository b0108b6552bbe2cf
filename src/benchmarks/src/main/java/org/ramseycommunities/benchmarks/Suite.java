package org.ramseycommunities.benchmarks;

import java.io.IOException;

/** One comparison. To add one, write a public class with {@code @ServiceProvider(service = Suite.class)}. */
public interface Suite {
    /** Its name on the command line. */
    String name();

    /** One sentence for the help, on what is timed against what. */
    String summary();

    /** Measures, and prints Markdown to standard output as it goes. */
    void run(Bench bench) throws IOException;
}
