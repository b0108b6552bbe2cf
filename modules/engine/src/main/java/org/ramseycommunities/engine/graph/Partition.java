package org.ramseycommunities.engine.graph;

import java.util.Arrays;

/**
 * Nodes divided into non-empty groups. Groups are numbered from 0 by falling size, and equal sizes by their first node,
 * so that two partitions with the same groups are equal. Immutable.
 */
public final class Partition {
    private final int[] groups;
    private final int[] sizes;

    private Partition(int[] groups, int[] sizes) {
        this.groups = groups;
        this.sizes = sizes;
    }

    /** Puts nodes with equal labels together. Labels are small and not negative, and may have gaps. */
    public static Partition of(int[] labels) {
        int labelCount = 0;
        for (int label : labels) {
            labelCount = Math.max(labelCount, label + 1);
        }
        int[] counts = new int[labelCount];
        int[] firstNodes = new int[labelCount];
        int groupCount = 0;
        for (int node = 0; node < labels.length; node++) {
            if (counts[labels[node]]++ == 0) {
                firstNodes[groupCount++] = node;
            }
        }
        long[] ranking = new long[groupCount];
        for (int i = 0; i < groupCount; i++) {
            ranking[i] = (long) -counts[labels[firstNodes[i]]] << Integer.SIZE | firstNodes[i];
        }
        Arrays.sort(ranking);
        int[] groupOfLabel = new int[labelCount];
        int[] sizes = new int[groupCount];
        for (int group = 0; group < groupCount; group++) {
            int label = labels[(int) ranking[group]];
            groupOfLabel[label] = group;
            sizes[group] = counts[label];
        }
        int[] groups = new int[labels.length];
        for (int node = 0; node < labels.length; node++) {
            groups[node] = groupOfLabel[labels[node]];
        }
        return new Partition(groups, sizes);
    }

    public static Partition oneGroup(int nodeCount) {
        return new Partition(new int[nodeCount], nodeCount == 0 ? new int[0] : new int[] {nodeCount});
    }

    public int nodeCount() {
        return groups.length;
    }

    public int groupCount() {
        return sizes.length;
    }

    public int groupOf(int node) {
        return groups[node];
    }

    public int size(int group) {
        return sizes[group];
    }

    /** Each node's group, in a new array. */
    public int[] toArray() {
        return groups.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Partition && Arrays.equals(groups, ((Partition) other).groups);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(groups);
    }

    @Override
    public String toString() {
        return "groups of sizes " + Arrays.toString(sizes);
    }
}
