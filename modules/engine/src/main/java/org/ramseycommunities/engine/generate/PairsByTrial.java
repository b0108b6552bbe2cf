package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** The pairs within a long reach, which are common: draws any pair until a search from both its ends meets in time. */
final class PairsByTrial implements NearPairs {
    private final GrowingGraph graph;
    private final int reach;
    private final Run run;
    /** The end, 1 or 2, whose search has found each node; 0 if neither. */
    private final byte[] foundBy;
    private final Search[] searches;

    /** A breadth-first search whose frontier is the nodes found from {@code frontier} on. */
    private final class Search {
        private final byte mark;
        private final int[] found = new int[foundBy.length];
        private int size;
        private int frontier;

        Search(int mark) {
            this.mark = (byte) mark;
        }

        void add(int node) {
            foundBy[node] = mark;
            found[size++] = node;
        }

        /** Goes one step further, and returns whether that meets the other search. */
        boolean advance() {
            for (int end = size; frontier < end; frontier++) {
                int node = found[frontier];
                for (int i = 0; i < graph.degree(node); i++) {
                    int next = graph.neighbour(node, i);
                    if (foundBy[next] == 0) {
                        add(next);
                    } else if (foundBy[next] != mark) {
                        return true;
                    }
                }
            }
            return false;
        }

        void clear() {
            while (size > 0) {
                foundBy[found[--size]] = 0;
            }
            frontier = 0;
        }
    }

    PairsByTrial(GrowingGraph graph, int nodes, int reach, Run run) {
        this.graph = graph;
        this.reach = reach;
        this.run = run;
        foundBy = new byte[nodes];
        searches = new Search[] {new Search(1), new Search(2)};
    }

    @Override
    public long draw(int nodes, Rng rng) {
        long pair;
        do {
            run.checkCancelled();
            pair = Pairs.random(nodes, rng);
        } while (!isNear(Pairs.first(pair), Pairs.second(pair)));
        return pair;
    }

    @Override
    public void link(int one, int other) {
        graph.link(one, other);
    }

    @Override
    public int cost() {
        return 1000;
    }

    private boolean isNear(int first, int second) {
        Search one = searches[0];
        Search other = searches[1];
        one.add(first);
        other.add(second);
        boolean met = false;
        for (int step = 0; step < reach && !met; step++) {
            met = (one.size - one.frontier <= other.size - other.frontier ? one : other).advance();
        }
        one.clear();
        other.clear();
        return met;
    }
}
