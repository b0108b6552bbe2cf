package org.ramseycommunities.engine.meta.solve;

import java.util.List;
import java.util.stream.Collectors;

/** The states of a model at one temperature. Immutable. */
public final class Solution {
    private final double temperature;
    private final List<State> states;
    private final Sector leadingSector;
    private final List<String> remarks;

    Solution(double temperature, List<State> states, Sector leadingSector, List<String> remarks) {
        this.temperature = temperature;
        this.states = List.copyOf(states);
        this.leadingSector = leadingSector;
        this.remarks = List.copyOf(remarks);
    }

    public double temperature() {
        return temperature;
    }

    /** The stable and metastable states: those of F and then of SG, each by rising free energy. */
    public List<State> states() {
        return states;
    }

    public List<State> states(Sector sector) {
        return states.stream().filter(state -> state.sector() == sector).collect(Collectors.toUnmodifiableList());
    }

    /** The lowest state of the sector that orders first on cooling; the lowest of F until it has. */
    public State leading() {
        return states(leadingSector).stream().limit(1).filter(State::isOrdered).findFirst().orElse(states.get(0));
    }

    /** Whether another state of the same sector has a lower free energy. */
    public boolean isMetastable(State state) {
        return !state.matchesOrBeats(states.stream().filter(other -> other.sector() == state.sector()).findFirst()
                .orElseThrow());
    }

    /** Sentences to read with the states, such as that ordered ones are approximate. */
    public List<String> remarks() {
        return remarks;
    }
}
