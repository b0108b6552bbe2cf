package org.ramseycommunities.engine.meta.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.run.Run;

/**
 * The temperatures at which disorder (m = 0, without fields) gains or loses its stability. It tests Lambda itself,
 * since the determinant of the paper's Eq. (5) keeps its sign at a double root.
 */
final class CriticalPoints {
    private static final double SCAN_RATIO = 1.02;
    private static final double COLDEST = 1e-3;
    private static final double PRECISION = 1e-14;

    private CriticalPoints() {
    }

    /** From hot to cold. */
    static List<Double> of(MetaModel model, Sector sector, Run run) {
        double hot = alwaysDisordered(model);
        if (hot == 0 || sector == Sector.SG && model.isCurieWeiss()) {
            return List.of();
        }
        double[] noField = new double[model.size()];
        DoublePredicate stable = temperature -> {
            run.checkCancelled();
            return new Equations(model, sector, temperature).isStable(noField);
        };
        double cold = COLDEST * Math.min(hot, weakestCoupling(model));
        int steps = sector == Sector.SG || growsOnCooling(model) ? 1
                : (int) Math.ceil(Math.log(hot / cold) / Math.log(SCAN_RATIO));
        double[] grid = IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> hot * Math.pow(cold / hot, (double) step / steps)).toArray();
        List<Boolean> stableAt = run.map(grid.length, (index, own) -> stable.test(grid[index]));
        List<Double> points = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            if (!stableAt.get(step).equals(stableAt.get(step + 1))) {
                points.add(stableAt.get(step) ? bisect(stable, grid[step], grid[step + 1])
                        : bisect(stable, grid[step + 1], grid[step]));
            }
        }
        return points;
    }

    /** A temperature above which Lambda is under 1 in every state, from chi0 < exp(2 |J0| / T) and tanh x < x. */
    static double alwaysDisordered(MetaModel model) {
        double pull = 0;
        double pure = 0;
        for (int row = 0; row < model.size(); row++) {
            double sum = 0;
            for (int column = 0; column < model.size(); column++) {
                sum += model.connectivity(row, column) * model.coupling(row, column).average(Math::abs);
            }
            pull = Math.max(pull, sum);
            pure = Math.max(pure, Math.abs(model.community(row).pureCoupling()));
        }
        return pull == 0 ? 0 : Math.max(3 * pull, 2 * pure);
    }

    /** Ends on the stable side, so that disorder is still a state at the point returned. */
    private static double bisect(DoublePredicate stable, double stableEnd, double unstableEnd) {
        double inside = stableEnd;
        double outside = unstableEnd;
        while (Math.abs(inside - outside) > PRECISION * inside) {
            double middle = Math.sqrt(inside * outside);
            if (stable.test(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    /** Without negative couplings Lambda only grows as T falls, and has one root at most. */
    private static boolean growsOnCooling(MetaModel model) {
        return IntStream.range(0, model.size()).allMatch(row -> model.community(row).pureCoupling() >= 0
                && IntStream.range(0, row + 1).allMatch(column -> model.connectivity(row, column) == 0
                        || model.coupling(row, column).average(value -> Math.min(0, value)) == 0));
    }

    private static double weakestCoupling(MetaModel model) {
        double weakest = Double.POSITIVE_INFINITY;
        for (int row = 0; row < model.size(); row++) {
            double pure = Math.abs(model.community(row).pureCoupling());
            weakest = pure > 0 ? Math.min(weakest, pure) : weakest;
            for (int column = 0; column <= row; column++) {
                weakest = Arrays.stream(model.coupling(row, column).values()).map(Math::abs)
                        .filter(value -> value > 0).reduce(weakest, Math::min);
            }
        }
        return Math.max(weakest, 1e-9);
    }
}
