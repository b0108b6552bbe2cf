package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;

/** The units of each label, side by side and in their own order. */
final class Members {
    final int labelCount;
    final int[] starts;
    final int[] units;

    Members(Labels labels) {
        labelCount = labels.count;
        starts = new int[labelCount + 1];
        for (int label : labels.values) {
            starts[label + 1]++;
        }
        for (int label = 0; label < labelCount; label++) {
            starts[label + 1] += starts[label];
        }
        int[] next = Arrays.copyOf(starts, labelCount);
        units = new int[labels.values.length];
        for (int unit = 0; unit < units.length; unit++) {
            units[next[labels.values[unit]]++] = unit;
        }
    }
}
