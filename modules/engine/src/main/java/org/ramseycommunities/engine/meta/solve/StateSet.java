package org.ramseycommunities.engine.meta.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** The distinct states found for one set of equations, and the search for them. Not thread-safe. */
final class StateSet {
    static final int MAX_SIZE_FOR_ALL_STARTS = 6;

    private static final int STARTS_PER_TASK = 32;
    private static final double NOISE = 1e-3;

    final Equations equations;

    private final List<State> states = new ArrayList<>();
    private final boolean mirrored;

    /**
     * Searches from every pattern of signs if there are few, else from {@code randomStarts} of them. With 0 it starts
     * only from disorder and from full order.
     */
    StateSet(Equations equations, int randomStarts, Run run) {
        this.equations = equations;
        mirrored = equations.sector == Sector.F && equations.isSymmetric();
        int count = equations.size();
        // Disorder goes in first, so that a near miss of it is merged into the exact one.
        new Descent(equations, run).from(equations.fields).ifPresent(this::add);
        new Descent(equations, run).from(start(0, 0, run.newRng())).ifPresent(this::add);
        if (equations.sector == Sector.SG || randomStarts == 0) {
            // The spin glass's equations are monotone and concave, so their one stable state lies below full order.
            return;
        }
        int patterns = (int) Math.pow(3, count);
        int starts = count > MAX_SIZE_FOR_ALL_STARTS ? randomStarts : mirrored ? patterns / 2 + 1 : patterns;
        int each = count > 100 ? 1 : STARTS_PER_TASK;
        run.map((starts + each - 1) / each, (task, own) -> {
            Descent descent = new Descent(equations, own);
            Rng rng = own.newRng();
            List<State> found = new ArrayList<>();
            for (int index = task * each; index < Math.min(starts, (task + 1) * each); index++) {
                descent.from(start(index, NOISE, rng)).ifPresent(found::add);
            }
            return found;
        }).forEach(found -> found.forEach(this::add));
    }

    /** The first start has every community fully up. */
    private double[] start(int index, double noise, Rng rng) {
        double[] start = new double[equations.size()];
        int digits = index;
        for (int i = 0; i < start.length; i++, digits /= 3) {
            int sign = 1 - (start.length > MAX_SIZE_FOR_ALL_STARTS && index > 0 ? rng.nextInt(3) : digits % 3);
            double strongestPull = 0;
            for (double coupling : equations.couplings[i]) {
                strongestPull += Math.abs(coupling);
            }
            start[i] = equations.fields[i] + sign * strongestPull + noise * (2 * rng.nextDouble() - 1);
        }
        return start;
    }

    /** Relaxes states of another temperature to this one, and returns the members of this set that they reach. */
    List<Optional<State>> follow(List<State> neighbours, Run run) {
        // Starting a thread takes longer than following a small model's states.
        List<Optional<State>> ends = equations.size() > 2 * MAX_SIZE_FOR_ALL_STARTS
                ? run.map(neighbours.size(), (i, own) -> new Descent(equations, own).from(neighbours.get(i).fields))
                : neighbours.stream().map(state -> new Descent(equations, run).from(state.fields))
                        .collect(Collectors.toList());
        return ends.stream().map(end -> end.map(this::add)).collect(Collectors.toList());
    }

    /** The states by rising free energy. Of tied ones, those that point up come first. */
    List<State> sorted() {
        List<State> sorted = new ArrayList<>(states);
        sorted.sort(Comparator.comparingDouble((State state) -> Math.rint(state.freeEnergy() * 1e11))
                .thenComparingDouble(state -> -Arrays.stream(state.magnetisations()).sum()));
        return sorted;
    }

    private State add(State found) {
        for (State known : states) {
            if (known.isSameAs(found)) {
                return known;
            }
        }
        states.add(found);
        if (mirrored) {
            add(found.mirrored());
        }
        return found;
    }
}
