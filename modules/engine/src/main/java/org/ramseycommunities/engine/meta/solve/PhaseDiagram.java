package org.ramseycommunities.engine.meta.solve;

import java.util.List;

/** A model's states over a range of temperatures, ready to chart. Immutable. */
public final class PhaseDiagram {
    private final List<Branch> branches;
    private final List<Transition> transitions;
    private final List<String> remarks;

    PhaseDiagram(List<Branch> branches, List<Transition> transitions, List<String> remarks) {
        this.branches = List.copyOf(branches);
        this.transitions = List.copyOf(transitions);
        this.remarks = List.copyOf(remarks);
    }

    /** Those of F, then those of SG. */
    public List<Branch> branches() {
        return branches;
    }

    /** Those of F, then those of SG, each from hot to cold. */
    public List<Transition> transitions() {
        return transitions;
    }

    /** Sentences to read with the chart, such as that ordered states are approximate. */
    public List<String> remarks() {
        return remarks;
    }
}
