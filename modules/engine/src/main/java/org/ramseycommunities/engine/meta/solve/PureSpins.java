package org.ramseycommunities.engine.meta.solve;

import org.ramseycommunities.engine.meta.model.PureKind;

/**
 * The exact solution of a pure model with coupling k = J0/T in the field y. Exponentials are divided by the largest of
 * them, so nothing overflows in the cold. One object is reused for many fields.
 */
final class PureSpins {
    /** Keeps a frozen chain's susceptibility finite. */
    private static final double SMALLEST_WEIGHT = 1e-100;

    /** m0. */
    double magnetisation;
    /** chi0. */
    double susceptibility;
    /** g, the free energy of a spin over T. */
    double freeEnergy;

    void solve(PureKind kind, double coupling, double field) {
        double strength = Math.abs(field);
        if (kind == PureKind.DIMER) {
            dimer(coupling, strength);
        } else if (kind == PureKind.CHAIN) {
            chain(coupling, strength);
        } else {
            double against = Math.exp(-2 * strength);
            magnetisation = oneMinus(against, 2 * strength) / (1 + against);
            susceptibility = 4 * against / ((1 + against) * (1 + against));
            freeEnergy = -strength - Math.log(1 + against);
        }
        magnetisation = field < 0 ? -magnetisation : magnetisation;
    }

    private void dimer(double coupling, double field) {
        double largest = Math.max(2 * field, -2 * coupling);
        double along = Math.exp(2 * field - largest) / 2;
        double against = Math.exp(-4 * field);
        double cosh = along * (1 + against);
        double split = Math.exp(-2 * coupling - largest);
        double total = cosh + split;
        magnetisation = along * oneMinus(against, 4 * field) / total;
        susceptibility = 2 * (4 * along * along * against + split * cosh) / (total * total);
        freeEnergy = -(coupling + largest + Math.log(2 * total)) / 2;
    }

    private void chain(double coupling, double field) {
        double largest = Math.max(field, -2 * coupling);
        double along = Math.exp(field - largest) / 2;
        double against = Math.exp(-2 * field);
        double sinh = along * oneMinus(against, 2 * field);
        double cosh = along * (1 + against);
        double wall = Math.max(SMALLEST_WEIGHT, Math.exp(-2 * coupling - largest));
        double root = Math.sqrt(sinh * sinh + wall * wall);
        magnetisation = sinh / root;
        susceptibility = wall / root * (wall / root) * cosh / root;
        freeEnergy = -coupling - largest - Math.log(cosh + root);
    }

    /** 1 - exp(-exponent), given that exponential. The slow, exact function is needed only near 0. */
    private static double oneMinus(double exponential, double exponent) {
        return exponent > 0.05 ? 1 - exponential : -Math.expm1(-exponent);
    }
}
