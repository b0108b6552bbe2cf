package org.ramseycommunities.engine.meta.response;

import java.util.Arrays;
import org.ramseycommunities.engine.meta.algebra.Lanczos;
import org.ramseycommunities.engine.meta.algebra.SparseMatrix;
import org.ramseycommunities.engine.run.Run;

/**
 * The growth rate of non-backtracking walks. By Ihara's formula it is the largest mu at which mu^2 - mu A + (D - 1) is
 * singular. Each round takes that matrix's weakest vector and moves mu up to where the vector's quadratic form is
 * zero, which converges quadratically and never overshoots.
 */
public final class NonBacktracking {
    private static final int MAX_ROUNDS = 30;
    private static final double LAST_GAIN = 1e-7;
    /** While mu still moves by more than this, a rough vector serves as well as an exact one. */
    private static final double ROUGH = 1e-3;

    private NonBacktracking() {
    }

    /** The radius rho; 1 if no component has more edges than nodes. */
    public static double radius(GroupedGraph graph, Run run) {
        SparseMatrix links = graph.links();
        int nodeCount = links.size();
        double radius = densestComponentDegree(links) - 1;
        if (radius <= 1) {
            return 1;
        }
        double[] scales = new double[nodeCount];
        double[] start = new double[nodeCount];
        Arrays.fill(start, 1);
        double precision = ROUGH;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            for (int node = 0; node < nodeCount; node++) {
                scales[node] = 1 / Math.sqrt(radius * radius + links.entryCount(node) - 1);
            }
            double[] vector = new Lanczos(links, scales, start, precision, run).eigenvector(run);
            double length = Math.sqrt(Arrays.stream(vector).map(entry -> entry * entry).sum());
            for (int node = 0; node < nodeCount; node++) {
                // The even share lets another part of the graph take the lead as mu grows.
                start[node] = Math.abs(vector[node]) / length + 0.01 / Math.sqrt(nodeCount);
                vector[node] *= scales[node] / length;
            }
            double better = largerRoot(links, vector);
            double gain = better > radius ? better / radius - 1 : 0;
            radius = gain > 0 ? better : radius;
            if (precision == Lanczos.PRECISION && gain <= LAST_GAIN) {
                break;
            }
            precision = gain > ROUGH ? precision : Lanczos.PRECISION;
        }
        return radius;
    }

    private static double largerRoot(SparseMatrix links, double[] vector) {
        double squares = 0;
        double linked = 0;
        double onward = 0;
        for (int node = 0; node < vector.length; node++) {
            squares += vector[node] * vector[node];
            linked += vector[node] * links.times(node, vector);
            onward += vector[node] * vector[node] * (links.entryCount(node) - 1);
        }
        return (linked + Math.sqrt(linked * linked - 4 * squares * onward)) / (2 * squares);
    }

    /** The highest mean degree of a component. One less is a lower bound on the radius. */
    private static double densestComponentDegree(SparseMatrix links) {
        boolean[] seen = new boolean[links.size()];
        int[] queue = new int[links.size()];
        double highest = 0;
        for (int root = 0; root < seen.length; root++) {
            if (seen[root]) {
                continue;
            }
            seen[root] = true;
            queue[0] = root;
            int reached = 1;
            double degrees = 0;
            for (int head = 0; head < reached; head++) {
                degrees += links.entryCount(queue[head]);
                for (int i = links.start(queue[head]); i < links.end(queue[head]); i++) {
                    if (!seen[links.column(i)]) {
                        seen[links.column(i)] = true;
                        queue[reached++] = links.column(i);
                    }
                }
            }
            highest = Math.max(highest, degrees / reached);
        }
        return highest;
    }
}
