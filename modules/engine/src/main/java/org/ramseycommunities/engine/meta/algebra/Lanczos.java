package org.ramseycommunities.engine.meta.algebra;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Run;

/**
 * The leading eigenpair of diag(s) A diag(s), for a sparse symmetric A without negative entries. Power iteration would
 * need the square of this many steps on roads and lattices. The basis is not stored but made again for the vector.
 */
public final class Lanczos {
    /** The best relative precision of the eigenvalue. */
    public static final double PRECISION = 1e-13;

    private static final int MAX_STEPS = 2000;

    private final SparseMatrix matrix;
    private final double[] scales;
    private final double[] start;
    private final double[] diagonal = new double[MAX_STEPS];
    private final double[] offDiagonal = new double[MAX_STEPS];
    private int steps;
    private double eigenvalue;

    /** {@code start} must be positive, so that it overlaps the leading vector wherever that lies. */
    public Lanczos(SparseMatrix matrix, double[] scales, double[] start, double precision, Run run) {
        this.matrix = matrix;
        this.scales = scales;
        this.start = start;
        Basis basis = new Basis();
        int nextCheck = 4;
        boolean done = false;
        while (!done) {
            run.checkCancelled();
            basis.advance(steps++);
            done = steps == MAX_STEPS || offDiagonal[steps - 1] <= PRECISION * diagonal[0];
            if (done || steps == nextCheck) {
                double earlier = eigenvalue;
                eigenvalue = largestRitzValue();
                done |= eigenvalue - earlier <= precision * eigenvalue;
                nextCheck += Math.max(3, steps / 6);
            }
        }
    }

    public double eigenvalue() {
        return eigenvalue;
    }

    /** The eigenvector, of any length and sign. */
    public double[] eigenvector(Run run) {
        double[] coefficients = ritzVector();
        double[] vector = new double[start.length];
        Basis basis = new Basis();
        for (int step = 0; step < steps; step++) {
            run.checkCancelled();
            for (int i = 0; i < vector.length; i++) {
                vector[i] += coefficients[step] * basis.current[i];
            }
            basis.advance(step);
        }
        return vector;
    }

    private double largestRitzValue() {
        double low = 0;
        double high = 0;
        for (int i = 0; i < steps; i++) {
            high = Math.max(high, Math.abs(diagonal[i]) + 2 * offDiagonal[i] + (i > 0 ? offDiagonal[i - 1] : 0));
        }
        double[] pivots = new double[steps];
        for (int halving = 0; halving < 56; halving++) {
            double middle = (low + high) / 2;
            if (factor(middle, pivots)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    /** Factors shift - T, with T the tridiagonal matrix. That succeeds only above its largest eigenvalue. */
    private boolean factor(double shift, double[] pivots) {
        for (int i = 0; i < steps; i++) {
            pivots[i] = shift - diagonal[i] - (i > 0 ? offDiagonal[i - 1] * offDiagonal[i - 1] / pivots[i - 1] : 0);
            if (pivots[i] <= 0) {
                return false;
            }
        }
        return true;
    }

    /** Inverse iteration from just above the eigenvalue. */
    private double[] ritzVector() {
        double[] pivots = new double[steps];
        factor(eigenvalue * (1 + 10 * PRECISION), pivots);
        double[] vector = new double[steps];
        vector[0] = 1;
        for (int round = 0; round < 3; round++) {
            for (int i = 1; i < steps; i++) {
                vector[i] += offDiagonal[i - 1] * vector[i - 1] / pivots[i - 1];
            }
            for (int i = steps - 1; i >= 0; i--) {
                vector[i] = (vector[i] + (i + 1 < steps ? offDiagonal[i] * vector[i + 1] : 0)) / pivots[i];
            }
        }
        return vector;
    }

    /** The last two vectors of the three-term recurrence. */
    private final class Basis {
        private final double[] scaled = new double[start.length];
        private double[] previous = new double[start.length];
        private double[] current = start.clone();

        Basis() {
            normalise(Math.sqrt(Arrays.stream(start).map(entry -> entry * entry).sum()));
        }

        void advance(int step) {
            double[] next = previous;
            double back = step > 0 ? offDiagonal[step - 1] : 0;
            double overlap = 0;
            for (int i = 0; i < next.length; i++) {
                next[i] = scales[i] * matrix.times(i, scaled) - back * next[i];
                overlap += next[i] * current[i];
            }
            double squares = 0;
            for (int i = 0; i < next.length; i++) {
                next[i] -= overlap * current[i];
                squares += next[i] * next[i];
            }
            diagonal[step] = overlap;
            offDiagonal[step] = Math.sqrt(squares);
            previous = current;
            current = next;
            normalise(offDiagonal[step]);
        }

        private void normalise(double length) {
            double factor = length > 0 ? 1 / length : 0;
            for (int i = 0; i < current.length; i++) {
                current[i] *= factor;
                scaled[i] = current[i] * scales[i];
            }
        }
    }
}
