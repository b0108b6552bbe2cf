package org.ramseycommunities.engine.detect.blockmodel;

/** A partition met during a search, with its {@link Blocks#length}. */
final class Fit {
    final Labels groups;
    final double length;

    Fit(Blocks blocks) {
        groups = blocks.labels();
        length = blocks.length();
    }

    /** The shorter of the two; this one if they tie. */
    Fit or(Fit other) {
        return other.length < length ? other : this;
    }
}
