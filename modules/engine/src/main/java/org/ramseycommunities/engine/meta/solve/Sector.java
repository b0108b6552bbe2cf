package org.ramseycommunities.engine.meta.solve;

/** The two kinds of order. Each has equations of its own, and their free energies cannot be compared. */
public enum Sector {
    F("ferromagnetic"),
    SG("spin-glass");

    private final String label;

    Sector(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
