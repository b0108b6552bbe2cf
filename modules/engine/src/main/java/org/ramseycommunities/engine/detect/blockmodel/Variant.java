package org.ramseycommunities.engine.detect.blockmodel;

import static org.ramseycommunities.engine.math.LogFactorial.lnFactorial;

/** The general block models. They differ in one term: how a group's edge ends are shared among its nodes. */
enum Variant {
    DEGREE_CORRECTED, PLAIN;

    /** The plain model's cost of {@code ends} edge ends, each on any of {@code size} nodes: e_r ln n_r. */
    static double uniformEnds(int ends, int size) {
        return size == 0 ? 0 : ends * (lnFactorial(size) - lnFactorial(size - 1));
    }
}
