package org.ramseycommunities.engine.detect.blockmodel;

/** A partition met during a search, with its {@link Blocks#length}. */
final class Fit {
    final Grouping grouping;
    final double length;

    Fit(Blocks blocks) {
        grouping = blocks.grouping();
        length = blocks.length();
    }

    int groupCount() {
        return grouping.groups.count;
    }

    /** The shorter of the two; this one if they tie. */
    Fit or(Fit other) {
        return other.length < length ? other : this;
    }
}
