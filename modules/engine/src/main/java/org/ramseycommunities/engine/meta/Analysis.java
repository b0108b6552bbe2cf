package org.ramseycommunities.engine.meta;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.math3.util.FastMath;

/** A {@link MetaNetwork} under one response at one temperature, with J = 1. Immutable. */
public final class Analysis {
    private final Response response;
    private final double radius;
    private final double bond;
    private final Susceptibility susceptibility;
    private final List<String> remarks;

    /** {@code susceptibility} is null where there is none, and then the first remark says why. */
    Analysis(Response response, double radius, double bond, Susceptibility susceptibility, List<String> remarks) {
        this.response = response;
        this.radius = radius;
        this.bond = bond;
        this.susceptibility = susceptibility;
        this.remarks = List.copyOf(remarks);
    }

    /** The temperature at which an edge passes on the share {@code bond} of a correlation. */
    static double temperatureOf(double bond) {
        return 1 / FastMath.atanh(bond);
    }

    static OptionalDouble criticalTemperatureOf(double radius) {
        return radius > 1 ? OptionalDouble.of(temperatureOf(1 / radius)) : OptionalDouble.empty();
    }

    public Response response() {
        return response;
    }

    /** x, the fraction of the critical coupling. */
    public double coupling() {
        // Rounding gives back the x that was asked for.
        return Math.rint(bond * radius * 1e14) / 1e14;
    }

    /** t = tanh(1/T). */
    public double bond() {
        return bond;
    }

    public double temperature() {
        return temperatureOf(bond);
    }

    /** Empty if the graph is too sparse to order at any temperature. */
    public OptionalDouble criticalTemperature() {
        return criticalTemperatureOf(radius);
    }

    /** Empty for a graph without edges and for a diverging response; the first remark then says which. */
    public Optional<Susceptibility> susceptibility() {
        return Optional.ofNullable(susceptibility);
    }

    /** The response, x and T in one sentence, to stand beside the figures. */
    public String conditions() {
        OptionalDouble critical = criticalTemperature();
        return response.label() + " response at x = " + Numbers.brief(coupling()) + ", T = "
                + Numbers.brief(temperature()) + (critical.isPresent()
                        ? "; the critical temperature is " + Numbers.brief(critical.getAsDouble()) + "."
                        : "; the graph is too sparse to have a critical temperature.");
    }

    /** Sentences that the user should read with the figures, or in their place. Often none. */
    public List<String> remarks() {
        return remarks;
    }
}
