package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Draws uniformly from the ordered pairs that are within some reach, in a graph that grows from the link 0–1. */
interface NearPairs {
    /** Picks the quickest exact method for the reach, for a graph that will grow to the given size. */
    static NearPairs within(int reach, int nodes, int edges, Run run) {
        if (reach >= nodes) {
            return Pairs::random;
        }
        if (reach == 1) {
            return new Links(edges);
        }
        GrowingGraph graph = new GrowingGraph(nodes, edges);
        return reach <= 3 ? new PairsByWalk(graph, nodes, reach) : new PairsByTrial(graph, nodes, reach, run);
    }

    /** Draws a pair, now that the graph has {@code nodes} nodes. */
    long draw(int nodes, Rng rng);

    default void link(int one, int other) {
    }

    /** A rough count of the values that a draw touches, which sets how often progress is reported. */
    default int cost() {
        return 1;
    }

    /** The pairs one step apart. */
    final class Links implements NearPairs {
        private final int[] ends;
        private int size;

        Links(int edges) {
            ends = new int[2 * edges];
            link(0, 1);
        }

        @Override
        public long draw(int nodes, Rng rng) {
            int end = rng.nextInt(size);
            return Pairs.of(ends[end], ends[end ^ 1]);
        }

        @Override
        public void link(int one, int other) {
            ends[size++] = one;
            ends[size++] = other;
        }
    }
}
