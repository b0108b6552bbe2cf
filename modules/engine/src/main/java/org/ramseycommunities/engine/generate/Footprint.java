package org.ramseycommunities.engine.generate;

import java.util.Locale;
import java.util.function.Supplier;
import org.ramseycommunities.engine.InputException;

/** The heap that a network takes, so that one which cannot fit is refused before any work is done. Immutable. */
public final class Footprint {
    /** What growing, rewiring and placing take at their peak. */
    public static final Footprint ENGINE = new Footprint(80, 80, 0);

    /** Beyond this, the arrays that hold both ends of every edge pass Java's limit, whatever the heap. */
    private static final double MOST_EDGES = 200_000_000;
    private static final double MEGABYTE = 1 << 20;

    private final double bytesPerNode;
    private final double bytesPerEdge;
    private final double bytesTaken;

    private Footprint(double bytesPerNode, double bytesPerEdge, double bytesTaken) {
        this.bytesPerNode = bytesPerNode;
        this.bytesPerEdge = bytesPerEdge;
        this.bytesTaken = bytesTaken;
    }

    /** Adds what a caller will spend on the network, such as Gephi's own copy of it. */
    public Footprint plus(double moreBytesPerNode, double moreBytesPerEdge) {
        return new Footprint(bytesPerNode + moreBytesPerNode, bytesPerEdge + moreBytesPerEdge, bytesTaken);
    }

    /** Sets aside the part of the heap that holds other things, such as Gephi's open workspaces. */
    public Footprint beside(double moreBytesTaken) {
        return new Footprint(bytesPerNode, bytesPerEdge, bytesTaken + moreBytesTaken);
    }

    /** How many such networks the heap holds at once. */
    public int copiesThatFit(int nodes, double edges) {
        return edges > MOST_EDGES ? 0 : (int) (room() / bytes(nodes, edges));
    }

    /** Throws an {@link InputException} that gives the reason, unless the network fits. */
    void require(Supplier<String> label, int nodes, double edges) {
        if (copiesThatFit(nodes, edges) > 0) {
            return;
        }
        String reason = edges > MOST_EDGES
                ? String.format(Locale.ROOT, ", and the limit is %,.0f. Ask for fewer nodes.", MOST_EDGES)
                : String.format(Locale.ROOT, " and need about %,.0f MB, but Java has room for only %,.0f MB. "
                        + "Ask for fewer nodes, or give Java more memory (-Xmx).", bytes(nodes, edges) / MEGABYTE,
                        room() / MEGABYTE);
        throw new InputException(String.format(Locale.ROOT, "%s would have about %,.0f edges%s", label.get(), edges,
                reason));
    }

    private double room() {
        return Math.max(0, Runtime.getRuntime().maxMemory() - bytesTaken);
    }

    private double bytes(int nodes, double edges) {
        return bytesPerNode * nodes + bytesPerEdge * edges;
    }
}
