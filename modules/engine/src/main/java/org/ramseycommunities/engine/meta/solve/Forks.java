package org.ramseycommunities.engine.meta.solve;

import java.util.List;
import java.util.Optional;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.run.Run;

/**
 * Finds a continuous transition between two ordered states. The leading state's Lambda has a peak there that touches 1,
 * whereas the peak of a smooth change stays under it.
 */
final class Forks {
    /** A lower peak between the temperatures of a sweep is not worth climbing. */
    private static final double LOWEST_PEAK = 0.5;
    private static final double PRECISION = 1e-10;

    private Forks() {
    }

    /** Lambda, or 0 if it is too low to matter, which is much quicker to tell. */
    static double height(State state) {
        return state.hasStabilityEigenvalueUnder(LOWEST_PEAK) ? 0 : state.stabilityEigenvalue();
    }

    /** Climbs from the leading states at three temperatures, of which the middle one has the highest Lambda. */
    static Optional<Transition> around(MetaModel model, State colder, State highest, State hotter, Run run) {
        State cold = colder;
        State peak = highest;
        State hot = hotter;
        double top = height(peak);
        while (hot.temperature() - cold.temperature() > PRECISION * hot.temperature()) {
            boolean coldSide = peak.temperature() - cold.temperature() > hot.temperature() - peak.temperature();
            // The outer states start the search, since one of them has the lower symmetry.
            Optional<State> probe = Descent.lowestFrom(List.of(cold, hot), new Equations(model, peak.sector(),
                    (peak.temperature() + (coldSide ? cold : hot).temperature()) / 2), run);
            if (probe.isEmpty()) {
                break;
            }
            double height = height(probe.get());
            State outer = height > top ? peak : probe.get();
            if (coldSide == height > top) {
                hot = outer;
            } else {
                cold = outer;
            }
            if (height > top) {
                peak = probe.get();
                top = height;
            }
        }
        return Optional.of(peak).filter(State::isMarginal)
                .map(state -> new Transition(Transition.Kind.CONTINUOUS, state, state));
    }
}
