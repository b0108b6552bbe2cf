package org.ramseycommunities.engine.ramsey;

import java.util.Locale;
import java.util.OptionalInt;

/** An estimate of r, the smallest size that reaches the target probability, with its 95% interval. Immutable. */
public final class RamseyNumber {
    private final int value;
    private final int lower;
    private final int upper;
    private final boolean confirmed;

    RamseyNumber(int value, int lower, int upper, boolean confirmed) {
        this.value = value;
        this.lower = lower;
        this.upper = upper;
        this.confirmed = confirmed;
    }

    public int value() {
        return value;
    }

    public int lower() {
        return lower;
    }

    /** Empty if no size tried was shown to be above the target, so that r may lie beyond them all. */
    public OptionalInt upper() {
        return confirmed ? OptionalInt.of(upper) : OptionalInt.empty();
    }

    /** Such as {@code 61 (95% interval 59 to 63)}. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, confirmed ? "%,d (95%% interval %,d to %,d)"
                : "%,d (95%% interval from %,d, with no upper limit among the sizes tried)", value, lower, upper);
    }
}
