package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/** The general block models. They differ in how the edges between two groups are placed among their nodes. */
enum Variant {
    DEGREE_CORRECTED,
    PLAIN,
    /** For the upper levels of a hierarchy, whose nodes are groups: see {@link Multigraphs}. */
    MULTIGRAPH;

    /** The plain model's cost of {@code ends} edge ends, each on any of {@code size} nodes: e_r ln n_r. */
    static double uniformEnds(int ends, int size) {
        return size == 0 ? 0 : ends * (lnFactorial(size) - lnFactorial(size - 1));
    }
}
