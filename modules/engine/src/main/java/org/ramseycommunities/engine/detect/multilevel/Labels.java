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

    /** The node that has each label, where all labels differ. */
    static int[] inverse(int[] labels) {
        int[] nodes = new int[labels.length];
        for (int node = 0; node < labels.length; node++) {
            nodes[labels[node]] = node;
        }
        return nodes;
    }

    /** The label of the set that each node is in. */
    static int[] through(int[] setOf, int[] labelOfSet) {
        int[] labels = new int[setOf.length];
        for (int node = 0; node < labels.length; node++) {
            labels[node] = labelOfSet[setOf[node]];
        }
        return labels;
    }

    /**
     * The nodes in order of their labels. {@code firsts} comes zeroed, with two cells more than there are labels, and
     * receives where each label begins.
     */
    static int[] sortedNodes(int[] labels, int[] firsts) {
        for (int label : labels) {
            firsts[label + 2]++;
        }
        for (int i = 2; i < firsts.length; i++) {
            firsts[i] += firsts[i - 1];
        }
        int[] nodes = new int[labels.length];
        for (int node = 0; node < labels.length; node++) {
            nodes[firsts[labels[node] + 1]++] = node;
        }
        return nodes;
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
