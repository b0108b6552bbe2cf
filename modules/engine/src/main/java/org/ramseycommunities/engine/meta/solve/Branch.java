package org.ramseycommunities.engine.meta.solve;

import java.util.List;

/**
 * One line of a chart: a state followed over a range of temperatures in which it either leads its sector or is
 * metastable throughout. Where that changes, the next branch starts at this one's last point. Immutable.
 */
public final class Branch {
    private final List<State> states;
    private final boolean metastable;

    Branch(List<State> states, boolean metastable) {
        this.states = List.copyOf(states);
        this.metastable = metastable;
    }

    public Sector sector() {
        return states.get(0).sector();
    }

    /** Whether to draw it dashed. */
    public boolean isMetastable() {
        return metastable;
    }

    /** By rising temperature. */
    public List<State> states() {
        return states;
    }

    public double[] temperatures() {
        return states.stream().mapToDouble(State::temperature).toArray();
    }

    public double[] magnetisations(int community) {
        return states.stream().mapToDouble(state -> state.magnetisation(community)).toArray();
    }

    public double[] freeEnergies() {
        return states.stream().mapToDouble(State::freeEnergy).toArray();
    }
}
