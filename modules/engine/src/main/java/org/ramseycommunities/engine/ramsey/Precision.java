package org.ramseycommunities.engine.ramsey;

import java.util.List;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;

/** The threshold that a Ramsey number is about, and how hard and how far to look for it. Immutable. */
public final class Precision {
    public static final Parameter<Double> EPSILON = Parameter.real("epsilon", "Error rate ε",
            "The share of networks that may lack communities at the Ramsey number.", 0.05, 0.0001, 0.99);
    public static final Parameter<Integer> INSTANCES = Parameter.integer("instances", "Instances",
            "An estimate is at least as precise as one that fits this many networks of every size.", 1000, 1,
            10_000_000);
    public static final Parameter<Integer> MAX_SIZE = Parameter.integer("max-n", "Largest size",
            "The most nodes to try.", 40_960, 2, 100_000_000);
    public static final List<Parameter<?>> PARAMETERS = List.of(EPSILON, INSTANCES, MAX_SIZE);

    public static final Precision DEFAULT = of(Settings.DEFAULTS);

    private final double epsilon;
    private final int instances;
    private final int maxSize;

    private Precision(double epsilon, int instances, int maxSize) {
        this.epsilon = epsilon;
        this.instances = instances;
        this.maxSize = maxSize;
    }

    /** Reads the {@link #PARAMETERS}. */
    public static Precision of(Settings settings) {
        return new Precision(settings.get(EPSILON), settings.get(INSTANCES), settings.get(MAX_SIZE));
    }

    Precision upTo(long size) {
        return new Precision(epsilon, instances, (int) Math.min(maxSize, size));
    }

    public double epsilon() {
        return epsilon;
    }

    /** The probability to reach, 1 - ε. */
    public double target() {
        return 1 - epsilon;
    }

    public int instances() {
        return instances;
    }

    public int maxSize() {
        return maxSize;
    }
}
