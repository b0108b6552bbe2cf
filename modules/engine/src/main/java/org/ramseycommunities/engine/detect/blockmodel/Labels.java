package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;

/** A label from 0 to {@code count - 1} for each unit, with every label in use: a search's working partition. */
final class Labels {
    final int[] values;
    final int count;

    Labels(int[] values, int count) {
        this.values = values;
        this.count = count;
    }

    /** Renumbers labels under {@code bound} in order of first use, which keeps near units near in memory. */
    static Labels compacted(int[] values, int bound) {
        int[] renumbered = new int[bound];
        Arrays.fill(renumbered, -1);
        int[] result = new int[values.length];
        int count = 0;
        for (int unit = 0; unit < values.length; unit++) {
            if (renumbered[values[unit]] < 0) {
                renumbered[values[unit]] = count++;
            }
            result[unit] = renumbered[values[unit]];
        }
        return new Labels(result, count);
    }

    static Labels allDifferent(int count) {
        int[] values = new int[count];
        Arrays.setAll(values, unit -> unit);
        return new Labels(values, count);
    }

    static Labels allSame(int unitCount) {
        return new Labels(new int[unitCount], 1);
    }

    /** Gives each unit the label that {@code coarser} gives to its label. */
    Labels then(Labels coarser) {
        int[] result = new int[values.length];
        for (int unit = 0; unit < values.length; unit++) {
            result[unit] = coarser.values[values[unit]];
        }
        return new Labels(result, coarser.count);
    }

    /** The inverse of {@link #then}: these labels for the sets of {@code finer}, none of which may straddle two. */
    Labels over(Labels finer) {
        int[] result = new int[finer.count];
        for (int unit = 0; unit < values.length; unit++) {
            result[finer.values[unit]] = values[unit];
        }
        return new Labels(result, count);
    }
}
