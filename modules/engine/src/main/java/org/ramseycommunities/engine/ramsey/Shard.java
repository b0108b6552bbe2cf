package org.ramseycommunities.engine.ramsey;

import org.ramseycommunities.engine.InputException;

/** One of several machines' shares of a curve: of N shards, the i-th takes every N-th instance from the i-th on. */
public final class Shard {
    public static final Shard WHOLE = new Shard(1, 1);

    private final int number;
    private final int count;

    private Shard(int number, int count) {
        this.number = number;
        this.count = count;
    }

    /** Reads {@code i/N}, with i from 1 to N. */
    public static Shard parse(String text) {
        String[] parts = text.strip().split("\\s*/\\s*");
        if (text.strip().matches("\\d{1,9}\\s*/\\s*\\d{1,9}")) {
            Shard shard = new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
            if (shard.number >= 1 && shard.number <= shard.count) {
                return shard;
            }
        }
        throw new InputException("A shard must be i/N with i from 1 to N, such as 2/8, not \"" + text + "\".");
    }

    /** The index of this shard's instance number {@code turn}, both from 0. */
    int index(int turn) {
        return turn * count + number - 1;
    }

    /** How many of the first {@code instances} are this shard's. */
    int share(int instances) {
        return (instances + count - number) / count;
    }

    @Override
    public String toString() {
        return number + "/" + count;
    }
}
