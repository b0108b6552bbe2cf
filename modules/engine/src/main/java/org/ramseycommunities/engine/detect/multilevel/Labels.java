package org.ramseycommunities.engine.detect.multilevel;

/** Arrays that give each node a small label. */
final class Labels {
    private Labels() {
    }

    /** A label of its own for each node. */
    static int[] distinct(int count) {
        int[] labels = new int[count];
        for (int node = 0; node < count; node++) {
            labels[node] = node;
        }
        return labels;
    }

    /** Renumbers labels from 0 in the order of first use, and returns how many there are. */
    static int compact(int[] labels) {
        int largest = 0;
        for (int label : labels) {
            largest = Math.max(largest, label);
        }
        int[] numberPlusOne = new int[largest + 1];
        int count = 0;
        for (int node = 0; node < labels.length; node++) {
            int known = numberPlusOne[labels[node]];
            int isNew = known - 1 >>> 31;
            count += isNew;
            known += count & -isNew;
            numberPlusOne[labels[node]] = known;
            labels[node] = known - 1;
        }
        return count;
    }
}
