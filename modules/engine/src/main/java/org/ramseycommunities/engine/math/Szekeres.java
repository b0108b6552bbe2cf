package org.ramseycommunities.engine.math;

/**
 * Szekeres's (1951) asymptotic count of the partitions of m into at most n parts. With u = n / √m it reads
 * ln q = √m · rate(u) + offset(u) - ln m.
 */
final class Szekeres {
    /** Both functions are constant to 1e-8 from here on. */
    private static final double LARGEST_U = 18;
    /** The table is spaced evenly in √u, which smooths the u ln u at the origin. */
    private static final int STEPS_PER_UNIT = 512;
    private static final int STEPS = (int) (Math.sqrt(LARGEST_U) * STEPS_PER_UNIT);
    private static final double[] BERNOULLI_OVER_FACTORIAL = {
        1.0 / 36, -1.0 / 3600, 1.0 / 211_680, -1.0 / 10_886_400, 1.0 / 526_901_760, -4.0647616451442255e-11};
    private static final double[] TABLE = table();

    private Szekeres() {
    }

    static double lnCount(int total, int parts) {
        double root = Math.sqrt(total);
        double u = parts / root;
        // graph-tool's start and tolerance. Solving more closely would part our scores from its by up to 1e-4.
        double v = solve(u, u, 1e-8);
        return root * rate(u, v) + offset(u, v) - Math.log(total);
    }

    static double lnCountInterpolated(int total, int parts) {
        double root = Math.sqrt(total);
        double position = Math.min(Math.sqrt(parts / root) * STEPS_PER_UNIT, STEPS);
        int step = (int) position;
        double low = root * TABLE[2 * step] + TABLE[2 * step + 1];
        double high = root * TABLE[2 * step + 2] + TABLE[2 * step + 3];
        double lnTotal = LogFactorial.lnFactorial(total) - LogFactorial.lnFactorial(total - 1);
        return low + (high - low) * (position - step) - lnTotal;
    }

    private static double[] table() {
        double[] table = new double[2 * STEPS + 4];
        double v = 1;
        for (int step = 1; step <= STEPS + 1; step++) {
            double u = Math.pow((double) step / STEPS_PER_UNIT, 2);
            v = solve(u, v, 1e-9 * u * u);
            table[2 * step] = rate(u, v);
            table[2 * step + 1] = offset(u, v);
        }
        return table;
    }

    private static double rate(double u, double v) {
        return 2 * v / u - u * Math.log(-Math.expm1(-v));
    }

    private static double offset(double u, double v) {
        double spread = -Math.expm1(-v) - u * u / 2 * Math.exp(-v);
        return Math.log(v / (Math.sqrt(8 * spread) * Math.PI * u));
    }

    /** Solves v = u √Li₂(1 - e^-v), a contraction. */
    private static double solve(double u, double guess, double lastStep) {
        double v = guess;
        double previous;
        do {
            previous = v;
            v = u * Math.sqrt(dilogarithmOfOneMinusExp(v));
        } while (Math.abs(v - previous) > lastStep);
        return v;
    }

    /** Li₂(1 - e^-v), by its Bernoulli series in v, reflected where v is over ln 2. */
    private static double dilogarithmOfOneMinusExp(double v) {
        if (v > 0.7) {
            double reflected = -Math.log1p(-Math.exp(-v));
            return Math.PI * Math.PI / 6 - v * reflected - dilogarithmOfOneMinusExp(reflected);
        }
        double sum = v - v * v / 4;
        double power = v;
        for (double coefficient : BERNOULLI_OVER_FACTORIAL) {
            power *= v * v;
            sum += coefficient * power;
        }
        return sum;
    }
}
