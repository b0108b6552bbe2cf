package org.ramseycommunities.engine.ramsey;

import java.util.Objects;

/** What a study keeps of one instance. */
final class Outcome {
    private final int groups;
    private final boolean dense;

    Outcome(int groups, boolean dense) {
        this.groups = groups;
        this.dense = dense;
    }

    int groups() {
        return groups;
    }

    boolean isDense() {
        return dense;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Outcome && groups == ((Outcome) other).groups && dense == ((Outcome) other).dense;
    }

    @Override
    public int hashCode() {
        return Objects.hash(groups, dense);
    }
}
