package org.ramseycommunities.engine.meta.response;

import java.util.Arrays;
import org.ramseycommunities.engine.meta.algebra.SymmetricMatrix;

/** Q(W), Newman's modularity with any symmetric weights W between communities in place of edge counts. */
public final class PairModularity {
    private PairModularity() {
    }

    /** 0 for a single community or without any weight. */
    public static double of(double trace, double[] rowSums) {
        double total = Arrays.stream(rowSums).sum();
        if (total == 0 || rowSums.length == 1) {
            return 0;
        }
        return trace / total - Arrays.stream(rowSums).map(sum -> sum / total * (sum / total)).sum();
    }

    public static double of(SymmetricMatrix weights) {
        return of(weights.trace(), weights.rowSums());
    }

    /** Q of the paths together with each node's path of length 0 to itself. */
    public static double withOwnNodes(double pathTrace, double[] pathRowSums, double[] ownPairs) {
        double[] rowSums = new double[ownPairs.length];
        Arrays.setAll(rowSums, community -> pathRowSums[community] + ownPairs[community]);
        return of(pathTrace + Arrays.stream(ownPairs).sum(), rowSums);
    }
}
