package org.ramseycommunities.engine.ramsey;

/** Whether a model has the paper's emergent communities property, as far as the sizes tried can show. */
public enum Verdict {
    /** The target was reached and kept, and the rewired control did not reach it. */
    EMERGENT("Emergent communities"),
    NOT_REACHED("No emergent communities"),
    /** The target was reached, but a larger size was below it again. */
    FALLS_BACK("No lasting communities"),
    /** Rewired networks reach the target too, so reaching it says nothing about the rule. */
    CONTROL_PASSES("Rewired networks pass too"),
    /** The run was cancelled. */
    UNFINISHED("Cancelled");

    private final String label;

    Verdict(String label) {
        this.label = label;
    }

    /** A heading of a few words. */
    public String label() {
        return label;
    }
}
