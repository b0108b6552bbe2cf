package org.ramseycommunities.engine.generate;

import org.ramseycommunities.engine.run.Rng;

/**
 * The pairs within 2 or 3 steps, which are too many to list and too rare to guess. A route is a centre, which is a node
 * for reach 2 and a directed link for reach 3, with an end at or next to each side of it. A uniform route is easy to
 * draw, and keeping it with probability 1 / (routes between its ends) makes the ends a uniform pair.
 */
final class PairsByWalk implements NearPairs {
    private final GrowingGraph graph;
    private final boolean centreIsLink;
    /** For each node, the far ends that a centre starting there offers. */
    private final long[] farEnds;
    private final WeightTree routes;
    private final boolean[] marked;

    PairsByWalk(GrowingGraph graph, int nodes, int reach) {
        this.graph = graph;
        centreIsLink = reach == 3;
        farEnds = new long[nodes];
        routes = new WeightTree(nodes);
        marked = new boolean[nodes];
        addFarEnds(0, 2);
        addFarEnds(1, 2);
    }

    @Override
    public long draw(int nodes, Rng rng) {
        while (true) {
            int near = routes.draw(rng);
            int first = around(near, rng.nextInt(aroundCount(near)));
            int second = randomFarEnd(near, rng);
            if (first != second && rng.nextInt(routesBetween(first, second)) == 0) {
                return Pairs.of(first, second);
            }
        }
    }

    @Override
    public void link(int one, int other) {
        if (centreIsLink) {
            offerOneMore(one);
            offerOneMore(other);
        }
        graph.link(one, other);
        addFarEnds(one, centreIsLink ? aroundCount(other) : aroundCount(one) - farEnds[one]);
        addFarEnds(other, centreIsLink ? aroundCount(one) : aroundCount(other) - farEnds[other]);
    }

    @Override
    public int cost() {
        return 100;
    }

    private void offerOneMore(int node) {
        for (int i = 0; i < graph.degree(node); i++) {
            addFarEnds(graph.neighbour(node, i), 1);
        }
    }

    private void addFarEnds(int node, long more) {
        farEnds[node] += more;
        routes.set(node, aroundCount(node) * farEnds[node]);
    }

    private int randomFarEnd(int near, Rng rng) {
        int index = rng.nextInt((int) farEnds[near]);
        if (!centreIsLink) {
            return around(near, index);
        }
        for (int i = 0;; i++) {
            int far = graph.neighbour(near, i);
            if (index < aroundCount(far)) {
                return around(far, index);
            }
            index -= aroundCount(far);
        }
    }

    private int routesBetween(int one, int other) {
        if (farEnds[other] < farEnds[one]) {
            return routesBetween(other, one);
        }
        mark(other, true);
        int count = 0;
        for (int i = 0; i < aroundCount(one); i++) {
            int near = around(one, i);
            if (centreIsLink) {
                for (int j = 0; j < graph.degree(near); j++) {
                    count += marked[graph.neighbour(near, j)] ? 1 : 0;
                }
            } else if (marked[near]) {
                count++;
            }
        }
        mark(other, false);
        return count;
    }

    private void mark(int node, boolean value) {
        for (int i = 0; i < aroundCount(node); i++) {
            marked[around(node, i)] = value;
        }
    }

    private int aroundCount(int node) {
        return graph.degree(node) + 1;
    }

    /** The node's neighbours, and then itself. */
    private int around(int node, int index) {
        return index == graph.degree(node) ? node : graph.neighbour(node, index);
    }
}
