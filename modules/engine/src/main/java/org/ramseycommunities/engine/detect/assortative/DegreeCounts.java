package org.ramseycommunities.engine.detect.assortative;

import java.util.Arrays;

/** How many nodes of each degree each group has (η). Hashed, since a full table of many groups can be huge. */
final class DegreeCounts {
    private static final long FREE = -1;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private long[] keys;
    private int[] counts;
    private int used;

    DegreeCounts() {
        allocate(256);
    }

    int get(int group, int kind) {
        return counts[slot(key(group, kind))];
    }

    /** Returns the count as it was. */
    int add(int group, int kind, int change) {
        if (2 * used > keys.length) {
            rehash();
        }
        return add(key(group, kind), change);
    }

    void clear() {
        Arrays.fill(keys, FREE);
        Arrays.fill(counts, 0);
        used = 0;
    }

    private int add(long key, int change) {
        int slot = slot(key);
        used += keys[slot] == FREE ? 1 : 0;
        keys[slot] = key;
        counts[slot] += change;
        return counts[slot] - change;
    }

    private static long key(int group, int kind) {
        return (long) group << Integer.SIZE | kind;
    }

    private int slot(long key) {
        int mask = keys.length - 1;
        int slot = (int) (key * GOLDEN_RATIO >>> Long.numberOfLeadingZeros(mask));
        while (keys[slot] != key && keys[slot] != FREE) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    /** Drops the counts that have fallen to zero, and leaves the table at most a quarter full. */
    private void rehash() {
        long[] oldKeys = keys;
        int[] oldCounts = counts;
        int kept = 0;
        for (int count : oldCounts) {
            kept += count > 0 ? 1 : 0;
        }
        allocate(Math.max(oldKeys.length, 8 * Integer.highestOneBit(kept)));
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldCounts[slot] > 0) {
                add(oldKeys[slot], oldCounts[slot]);
            }
        }
    }

    private void allocate(int capacity) {
        keys = new long[capacity];
        counts = new int[capacity];
        clear();
    }
}
