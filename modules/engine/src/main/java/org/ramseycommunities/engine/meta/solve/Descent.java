package org.ramseycommunities.engine.meta.solve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ramseycommunities.engine.meta.algebra.Dense;
import org.ramseycommunities.engine.run.Run;

/**
 * Relaxes from given fields y to a stable solution. It descends the Legendre form Phi of the free energy, because
 * stable states can be saddles of L itself, and plain iteration of Eq. (3) can cycle. Not thread-safe.
 */
final class Descent {
    private static final int MAX_STEPS = 20_000;
    private static final double NEWTON_RANGE = 1e-2;
    /** Where only smaller steps than this lower Phi, the equations are stiff. */
    private static final double STIFF_RATE = 1e-3;
    private static final double STIFF_SUSCEPTIBILITY = 1e3;
    private static final double SOLVED = 1e-13;
    /** An imbalance this small is accepted when nothing improves it. */
    private static final double NEARLY_SOLVED = 1e-9;

    private final Equations equations;
    private final Run run;
    private final PureSpins spins = new PureSpins();
    private Point here;
    private Point trial;

    /** The equations evaluated at one y. */
    private final class Point {
        private final double[] fields = new double[equations.size()];
        private final double[] magnetisations = new double[fields.length];
        private final double[] susceptibilities = new double[fields.length];
        /** r = Km + h/T - y. */
        private final double[] residuals = new double[fields.length];
        /** Phi, which equals L at a solution. */
        private double potential;
        private double rounding;
        private double slope;
        private double imbalance;

        void evaluate() {
            potential = 0;
            rounding = 0;
            for (int i = 0; i < fields.length; i++) {
                equations.solvePure(i, fields[i], spins);
                magnetisations[i] = spins.magnetisation;
                susceptibilities[i] = spins.susceptibility;
                potential += equations.shares[i]
                        * (spins.freeEnergy + (fields[i] - equations.fields[i]) * spins.magnetisation);
                rounding += 4e-15 * equations.shares[i] * Math.abs(spins.freeEnergy);
            }
            slope = 0;
            imbalance = 0;
            for (int i = 0; i < fields.length; i++) {
                double pull = dot(equations.couplings[i], magnetisations);
                potential -= equations.shares[i] * magnetisations[i] * pull / 2;
                residuals[i] = pull + equations.fields[i] - fields[i];
                slope += equations.shares[i] * susceptibilities[i] * residuals[i] * residuals[i];
                imbalance = Math.max(imbalance, Math.abs(residuals[i]) / (1 + Math.abs(fields[i])));
            }
        }
    }

    Descent(Equations equations, Run run) {
        this.equations = equations;
        this.run = run;
        here = new Point();
        trial = new Point();
    }

    /** The lowest of the states that those of other temperatures relax to. */
    static Optional<State> lowestFrom(List<State> neighbours, Equations equations, Run run) {
        Descent descent = new Descent(equations, run);
        return neighbours.stream().flatMap(neighbour -> descent.from(neighbour.fields).stream())
                .min(Comparator.comparingDouble(State::freeEnergy));
    }

    /** Empty if the descent ends on an unstable solution, or on none. */
    Optional<State> from(double[] start) {
        System.arraycopy(start, 0, here.fields, 0, start.length);
        here.evaluate();
        double rate = 0.5;
        int nextNewton = 0;
        for (int step = 0; step < MAX_STEPS && here.imbalance > SOLVED; step++) {
            run.checkCancelled();
            // Far from a solution, Newton's method would leap over the shallow basins of metastable states.
            if (step >= nextNewton && (here.imbalance < NEWTON_RANGE || step > 100)) {
                if (newtonStep()) {
                    continue;
                }
                nextNewton = step + 5 + start.length / 4 + step / 8;
            }
            rate = descend(Math.min(0.5, 2 * Math.max(rate, STIFF_RATE)));
            if (rate == 0 && !settleEach()) {
                break;
            }
        }
        if (here.imbalance > NEARLY_SOLVED || !equations.isStable(here.fields)) {
            return Optional.empty();
        }
        return Optional.of(new State(equations, here.fields.clone(), here.magnetisations.clone(), here.potential));
    }

    /** Steps along the residuals, and returns the rate that lowered Phi; 0 if none did. */
    private double descend(double firstRate) {
        for (double rate = firstRate; rate > STIFF_RATE; rate /= 2) {
            if (tryStep(here.residuals, rate, 1e-4 * rate * here.slope)) {
                return rate;
            }
        }
        return 0;
    }

    /**
     * Settles one community at a time, which lowers Phi however stiff the equations are: a cold chain turns over within
     * a y of 1e-100. Returns whether anything moved.
     */
    private boolean settleEach() {
        boolean moved = false;
        for (int i = 0; i < equations.size(); i++) {
            double own = equations.couplings[i][i];
            double pulledTo = dot(equations.couplings[i], here.magnetisations) + equations.fields[i];
            double field = own >= 0 ? pulledTo : balance(i, pulledTo - own * here.magnetisations[i]);
            moved |= field != here.fields[i];
            here.fields[i] = field;
            equations.solvePure(i, field, spins);
            here.magnetisations[i] = spins.magnetisation;
        }
        here.evaluate();
        return moved;
    }

    /** The one y = K m0(y) + pull of a community that opposes itself. It bisects bits, so any magnitude is found. */
    private double balance(int community, double pull) {
        long low = 0;
        long high = Double.doubleToLongBits(Math.abs(pull));
        while (high - low > 1) {
            long middle = (low + high) >>> 1;
            double field = Double.longBitsToDouble(middle);
            equations.solvePure(community, field, spins);
            if (field < equations.couplings[community][community] * spins.magnetisation + Math.abs(pull)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.copySign(Double.longBitsToDouble(high), pull);
    }

    /** Solves (1 - K chi0) step = r in its symmetric form, which succeeds only where Phi curves upwards. */
    private boolean newtonStep() {
        int count = equations.size();
        double[] sensitivities = new double[count];
        Arrays.setAll(sensitivities, i -> Math.sqrt(here.susceptibilities[i] / equations.shares[i]));
        return Dense.factorBelow(1, equations.feedback(sensitivities)).map(solver -> {
            DMatrixRMaj push = new DMatrixRMaj(count, 1);
            Arrays.setAll(push.data, i -> equations.shares[i] * sensitivities[i] * here.residuals[i]);
            DMatrixRMaj change = push.createLike();
            solver.solve(push, change);
            Arrays.setAll(change.data, i -> sensitivities[i] * change.data[i]);
            double[] step = new double[count];
            // Two forms of one step. The second loses it to rounding where chi0 is huge, the first where it is tiny.
            Arrays.setAll(step, i -> here.susceptibilities[i] > STIFF_SUSCEPTIBILITY
                    ? change.data[i] / here.susceptibilities[i]
                    : here.residuals[i] + dot(equations.couplings[i], change.data));
            return Arrays.stream(change.data).allMatch(shift -> Math.abs(shift) < 0.1) && tryStep(step, 1, 0);
        }).orElse(false);
    }

    private boolean tryStep(double[] direction, double rate, double requiredFall) {
        for (int i = 0; i < direction.length; i++) {
            trial.fields[i] = here.fields[i] + rate * direction[i];
        }
        trial.evaluate();
        if (!(trial.potential <= here.potential - requiredFall + here.rounding)) {
            return false;
        }
        Point left = here;
        here = trial;
        trial = left;
        return true;
    }

    private static double dot(double[] row, double[] vector) {
        double sum = 0;
        for (int i = 0; i < row.length; i++) {
            sum += row[i] * vector[i];
        }
        return sum;
    }
}
