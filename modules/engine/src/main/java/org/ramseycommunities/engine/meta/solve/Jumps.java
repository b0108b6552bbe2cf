package org.ramseycommunities.engine.meta.solve;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.run.Run;

/**
 * Finds a first-order transition between two temperatures. It keeps halving the interval on the side where the leading
 * state changes more: a steep but smooth change then fades, and a jump stays.
 */
final class Jumps {
    private static final double SMALLEST_JUMP = 0.01;
    private static final double PRECISION = 1e-12;

    private Jumps() {
    }

    /** Each list holds the states at one temperature, by rising free energy. */
    static Optional<Transition> between(MetaModel model, List<State> colder, List<State> hotter, Run run) {
        if (colder.isEmpty() || hotter.isEmpty()) {
            return Optional.empty();
        }
        State cold = colder.get(0);
        State hot = hotter.stream().filter(state -> state.matchesOrBeats(hotter.get(0)))
                .min(Comparator.comparingDouble(cold::distanceTo)).orElseThrow();
        while (cold.distanceTo(hot) > SMALLEST_JUMP) {
            if (hot.temperature() - cold.temperature() <= PRECISION * hot.temperature()) {
                return Optional.of(new Transition(Transition.Kind.FIRST_ORDER, cold, hot));
            }
            Optional<State> middle = Descent.lowestFrom(List.of(cold, hot),
                    new Equations(model, cold.sector(), (cold.temperature() + hot.temperature()) / 2), run);
            if (middle.isEmpty()) {
                break;
            }
            if (middle.get().distanceTo(cold) < middle.get().distanceTo(hot)) {
                cold = middle.get();
            } else {
                hot = middle.get();
            }
        }
        return Optional.empty();
    }
}
