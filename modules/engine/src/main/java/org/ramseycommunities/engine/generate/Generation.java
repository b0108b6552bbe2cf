package org.ramseycommunities.engine.generate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A network that a model has grown, with all that a front end says of it. Immutable. */
public final class Generation {
    private final Model model;
    private final Settings settings;
    private final long seed;
    private final int requestedNodes;
    private final EdgeList edges;
    private final double seconds;

    private Generation(Model model, Settings settings, int requestedNodes, Footprint footprint, Run run) {
        long start = System.nanoTime();
        this.model = model;
        this.settings = settings;
        this.requestedNodes = requestedNodes;
        seed = run.seed();
        int nodes = check(model, settings, requestedNodes, footprint);
        try {
            edges = model.grow(nodes, settings, run);
        } catch (OutOfMemoryError full) {
            // Some models stray far from their mean size. Only the model's own arrays are lost.
            throw new InputException(model.label(nodes, settings) + " outgrew the memory that Java has left. "
                    + "Ask for fewer nodes, or give Java more memory (-Xmx).", full);
        }
        footprint.require(this::label, nodes, edges.size());
        run.progress(1);
        seconds = (System.nanoTime() - start) / 1e9;
    }

    /** Grows a network of {@code nodes} nodes, or of the next size that exists. */
    public static Generation grow(Model model, Settings settings, int nodes, Run run) {
        return grow(model, settings, nodes, Footprint.ENGINE, run);
    }

    /** The same, for a caller that will spend memory of its own on the network. */
    public static Generation grow(Model model, Settings settings, int nodes, Footprint footprint, Run run) {
        return new Generation(model, settings, nodes, footprint, run);
    }

    /** Returns the size that would be grown, or throws the {@link InputException} that growing would. Quick. */
    public static int check(Model model, Settings settings, int nodes, Footprint footprint) {
        int smallest = model.smallestSize(settings);
        if (nodes < smallest) {
            throw new InputException(model.label(settings) + " needs at least " + smallest + " nodes, not " + nodes
                    + ".");
        }
        int size = model.roundUp(Model.NODES.parse(String.valueOf(nodes)), settings);
        footprint.require(() -> model.label(size, settings), size, model.expectedEdges(size, settings));
        return size;
    }

    public Model model() {
        return model;
    }

    public Settings settings() {
        return settings;
    }

    public long seed() {
        return seed;
    }

    /** Nodes are numbered in order of birth. */
    public EdgeList edges() {
        return edges;
    }

    /** See {@link Model#planted}. */
    public Optional<Partition> planted() {
        return model.planted(edges.nodeCount(), settings);
    }

    /** Such as {@code LS(1000, d=1)}. */
    public String label() {
        return model.label(edges.nodeCount(), settings);
    }

    /** Sentences that the user should read: so far, that the size was rounded up. */
    public List<String> notes() {
        return roundingNotes(model, settings, requestedNodes);
    }

    /** A sentence if the model has no network of this size; else none. */
    public static List<String> roundingNotes(Model model, Settings settings, int nodes) {
        int size = model.roundUp(nodes, settings);
        return size == nodes ? List.of() : List.of(String.format(Locale.ROOT,
                "%s has no network of %,d nodes, so the size was rounded up to %,d.", model.label(settings), nodes,
                size));
    }

    public double seconds() {
        return seconds;
    }
}
