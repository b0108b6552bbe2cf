package org.ramseycommunities.engine.graph;

import java.util.List;

/** A graph, with the account of how {@link EdgeRules} counted its edges. */
public final class CountedGraph {
    private final Graph graph;
    private final List<String> notes;

    CountedGraph(Graph graph, List<String> notes) {
        this.graph = graph;
        this.notes = List.copyOf(notes);
    }

    public Graph graph() {
        return graph;
    }

    /** Sentences for the user: on direction, on weights, then on any repeats, loops and zero weights. */
    public List<String> notes() {
        return notes;
    }
}
