package org.ramseycommunities.engine.generate;

import java.util.Locale;
import java.util.function.Supplier;
import org.ramseycommunities.engine.InputException;

/** The heap that a network takes, so that one which cannot fit is refused before any work is done. Immutable. */
public final class Footprint {
    /** What growing, rewiring and placing take at their peak. */
    public static final Footprint ENGINE = new Footprint(80, 80);

    /** Beyond this, the arrays that hold both ends of every edge pass Java's limit, whatever the heap. */
    private static final double MOST_EDGES = 200_000_000;
    private static final double MEGABYTE = 1 << 20;

    private final double bytesPerNode;
    private final double bytesPerEdge;

    private Footprint(double bytesPerNode, double bytesPerEdge) {
        this.bytesPerNode = bytesPerNode;
        this.bytesPerEdge = bytesPerEdge;
    }

    /** Adds what a caller will spend on the network, such as Gephi's own copy of it. */
    public Footprint plus(double moreBytesPerNode, double moreBytesPerEdge) {
        return new Footprint(bytesPerNode + moreBytesPerNode, bytesPerEdge + moreBytesPerEdge);
    }

    /** How many such networks the heap holds at once. */
    public int copiesThatFit(int nodes, double edges) {
        return edges > MOST_EDGES ? 0 : (int) (Runtime.getRuntime().maxMemory() / bytes(nodes, edges));
    }

    /** Throws an {@link InputException} that gives the reason, unless the network fits. */
    void require(Supplier<String> label, int nodes, double edges) {
        if (copiesThatFit(nodes, edges) > 0) {
            return;
        }
        String reason = edges > MOST_EDGES
                ? String.format(Locale.ROOT, ", and the limit is %,.0f. Ask for fewer nodes.", MOST_EDGES)
                : String.format(Locale.ROOT, " and need about %,.0f MB, but Java may use only %,.0f MB. "
                        + "Ask for fewer nodes, or give Java more memory (-Xmx).", bytes(nodes, edges) / MEGABYTE,
                        Runtime.getRuntime().maxMemory() / MEGABYTE);
        throw new InputException(String.format(Locale.ROOT, "%s would have about %,.0f edges%s", label.get(), edges,
                reason));
    }

    private double bytes(int nodes, double edges) {
        return bytesPerNode * nodes + bytesPerEdge * edges;
    }
}
