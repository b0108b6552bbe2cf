package org.ramseycommunities.engine.ramsey;

import java.util.List;
import org.apache.commons.math3.util.FastMath;

/**
 * Where the probability crosses a target, by maximum likelihood: its log-odds, less the target's, are taken to be a
 * straight line in ln n. Any smooth curve is close to that over a short stretch, so only such a stretch is fitted.
 */
final class Crossing {
    /** Points further than this from the target, in log-odds, are left out but for the nearest on each side. */
    private static final double WINDOW = 1.5;
    /** The chi-squared quantile of 96%. The spare 1% pays for choosing sizes by the data, and for curvature. */
    private static final double DEVIANCE_LIMIT = 4.22;
    /** Keeps the slope finite where the probability jumps from 0 to 1, and is too weak to matter elsewhere. */
    private static final double RIDGE = 1e-16;
    private static final int MOST_STEPS = 200;

    private final List<Point> points;
    private final double[] logSizes;
    private final double targetLogOdds;
    private final double centre;
    private final Line best;

    /** The log-odds above the target are {@code height} at the pivot, and rise by {@code slope} per unit of ln n. */
    private final class Line {
        private final double pivot;
        private final double height;
        private final double slope;
        private final double logLikelihood;

        Line(double pivot, double height, double slope) {
            this.pivot = pivot;
            this.height = height;
            this.slope = slope;
            double sum = -RIDGE * slope * slope / 2;
            for (int i = 0; i < logSizes.length; i++) {
                double logOdds = targetLogOdds + at(logSizes[i]);
                Point point = points.get(i);
                sum -= point.withCommunities() * softPlus(-logOdds)
                        + (point.instances() - point.withCommunities()) * softPlus(logOdds);
            }
            logLikelihood = sum;
        }

        double at(double logSize) {
            return height + slope * (logSize - pivot);
        }

        /** Newton's method, with its steps halved until they help. A fixed height gives the profile likelihood. */
        Line improved(boolean fixedHeight) {
            Line line = this;
            for (int count = 0; count < MOST_STEPS; count++) {
                double[] step = line.newtonStep(fixedHeight);
                Line next = line;
                for (double share = 1; share > 1e-6 && !(next.logLikelihood > line.logLikelihood); share /= 2) {
                    next = new Line(pivot, line.height + share * step[0], line.slope + share * step[1]);
                }
                if (!(next.logLikelihood > line.logLikelihood + 1e-7)) {
                    break;
                }
                line = next;
            }
            return line;
        }

        private double[] newtonStep(boolean fixedHeight) {
            double byHeight = 0;
            double bySlope = -RIDGE * slope;
            double weights = RIDGE;
            double moment = 0;
            double squares = RIDGE;
            for (int i = 0; i < logSizes.length; i++) {
                double probability = 1 / (1 + FastMath.exp(-targetLogOdds - at(logSizes[i])));
                double residual = points.get(i).withCommunities() - points.get(i).instances() * probability;
                double weight = points.get(i).instances() * probability * (1 - probability);
                double distance = logSizes[i] - pivot;
                byHeight += residual;
                bySlope += residual * distance;
                weights += weight;
                moment += weight * distance;
                squares += weight * distance * distance;
            }
            if (fixedHeight) {
                return new double[] {0, bySlope / squares};
            }
            double determinant = weights * squares - moment * moment;
            return new double[] {(squares * byHeight - moment * bySlope) / determinant,
                (weights * bySlope - moment * byHeight) / determinant};
        }
    }

    private Crossing(List<Point> points, double target) {
        this.points = points;
        logSizes = points.stream().mapToDouble(point -> FastMath.log(point.size())).toArray();
        targetLogOdds = FastMath.log(target / (1 - target));
        centre = (logSizes[0] + logSizes[logSizes.length - 1]) / 2;
        best = new Line(centre, -targetLogOdds, 0).improved(false);
    }

    /** Fits all the points, given smallest first, to find the stretch near the target, and then that stretch. */
    static Crossing of(List<Point> points, double target) {
        Crossing wide = new Crossing(points, target);
        int first = 0;
        while (first + 1 < points.size() && wide.excess(points.get(first + 1).size()) < -WINDOW) {
            first++;
        }
        int last = points.size() - 1;
        while (last > first + 1 && wide.excess(points.get(last - 1).size()) > WINDOW) {
            last--;
        }
        Crossing near = new Crossing(points.subList(first, last + 1), target);
        return near.rises() ? near : wide;
    }

    /** The fitted log-odds at a size, less the target's. */
    double excess(int size) {
        return best.at(FastMath.log(size));
    }

    /** The size at which the fit has this {@link #excess}; the middle of the points if it does not rise. */
    double sizeAt(double excess) {
        return FastMath.exp(rises() ? centre + (excess - best.height) / best.slope : centre);
    }

    /** The instances that lie near enough to the target to say where it is crossed. */
    int instancesNear() {
        return points.stream().filter(point -> Math.abs(excess(point.size())) <= WINDOW).mapToInt(Point::instances)
                .sum();
    }

    /** Whether the data rule out, with 95% confidence, that the crossing is at this size. */
    boolean excludes(int size) {
        if (!rises()) {
            return false;
        }
        Line flat = new Line(FastMath.log(size), 0, 0);
        Line through = flat.improved(true);
        return 2 * (best.logLikelihood - (through.slope > 0 ? through : flat).logLikelihood) > DEVIANCE_LIMIT;
    }

    private boolean rises() {
        return best.slope > 0;
    }

    private static double softPlus(double value) {
        return Math.max(value, 0) + FastMath.log1p(FastMath.exp(-Math.abs(value)));
    }
}
