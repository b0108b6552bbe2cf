package org.ramseycommunities.metanetwork;

import org.ramseycommunities.engine.meta.MetaNetwork;
import org.ramseycommunities.engine.meta.Response;

/**
 * The positions of the slider. Up to the critical temperature a position is x in hundredths. From there to T = 0, x
 * grows by equal factors.
 */
final class TemperatureScale {
    static final int HOTTEST = (int) Math.round(100 * MetaNetwork.SLIDER_MIN);
    static final int DEFAULT = (int) Math.round(100 * MetaNetwork.COUPLING.defaultValue());
    static final int CRITICAL = 100;
    static final int ZERO = 140;

    private TemperatureScale() {
    }

    /** The Bethe response has no ordered side, and nor has a graph that is too sparse to order. */
    static int coldest(Response response, boolean orders) {
        return response != Response.BETHE && orders ? ZERO : CRITICAL;
    }

    /** {@code radius} is the x of T = 0. */
    static double coupling(int position, Response response, double radius) {
        int reached = Math.min(position, coldest(response, radius > 1));
        return reached <= CRITICAL ? reached / 100.0 : Math.pow(radius, (reached - CRITICAL) / (1.0 * ZERO - CRITICAL));
    }
}
