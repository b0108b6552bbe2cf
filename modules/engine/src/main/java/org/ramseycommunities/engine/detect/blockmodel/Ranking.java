package org.ramseycommunities.engine.detect.blockmodel;

/** Packs a value and an index into a long, so that indices can be sorted by value without boxing. */
final class Ranking {
    private Ranking() {
    }

    static long key(float value, int index) {
        int bits = Float.floatToIntBits(value);
        return (long) (bits ^ bits >> 31 & Integer.MAX_VALUE) << Integer.SIZE | index;
    }

    static int index(long key) {
        return (int) key;
    }
}
