package org.ramseycommunities.files;

import java.nio.file.Path;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.generate.Footprint;
import org.ramseycommunities.workspace.Numbers;

/** Stops reading a network as soon as it cannot fit, since Java struggles long before it gives up. */
final class Room {
    static final int EDGES_BETWEEN_CHECKS = 1 << 12;

    private Room() {
    }

    /** Call it now and then, with the counts so far. */
    static void check(Path path, Footprint footprint, int nodes, int edges) {
        if (footprint.copiesThatFit(nodes, edges) == 0) {
            throw new InputException(path + " is too large: its first " + Numbers.count(nodes, "node") + " and "
                    + Numbers.count(edges, "edge") + " fill the "
                    + Numbers.whole(Runtime.getRuntime().maxMemory() >> 20)
                    + " MB that Java may use. Give Java more memory (-Xmx).");
        }
    }
}
