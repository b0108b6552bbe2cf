package org.ramseycommunities.engine.meta.algebra;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** The dense linear algebra of responses, which all have the form (1 - X)^-1. Arguments are left unchanged. */
public final class Dense {
    /** An eigenvalue this close to 1 is taken for 1: the inverse would be mostly rounding error. */
    public static final double SINGULAR = 1e-10;

    private Dense() {
    }

    /** The largest real part of an eigenvalue. */
    public static double largestEigenvalue(DMatrixRMaj matrix, boolean symmetric) {
        double scale = CommonOps_DDRM.elementMaxAbs(matrix);
        if (scale == 0) {
            return 0;
        }
        DMatrixRMaj scaled = matrix.copy();
        CommonOps_DDRM.divide(scaled, scale);
        // Like communities give many equal eigenvalues, and at 0 those do not converge.
        double shift = symmetric ? 2 * NormOps_DDRM.normF(scaled) : 0;
        for (int i = 0; i < scaled.numRows; i++) {
            scaled.add(i, i, shift);
        }
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(matrix.numRows, false, symmetric);
        if (!eigen.decompose(scaled)) {
            throw new ArithmeticException("The eigenvalues did not converge.");
        }
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < eigen.getNumberOfEigenvalues(); i++) {
            largest = Math.max(largest, eigen.getEigenvalue(i).real);
        }
        return (largest - shift) * scale;
    }

    /** The solver of {@code bound - matrix}, if all eigenvalues of the symmetric matrix are under the bound. */
    public static Optional<LinearSolverDense<DMatrixRMaj>> factorBelow(double bound, DMatrixRMaj symmetric) {
        DMatrixRMaj difference = symmetric.copy();
        CommonOps_DDRM.changeSign(difference);
        for (int i = 0; i < difference.numRows; i++) {
            difference.add(i, i, bound);
        }
        LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(1);
        return solver.setA(difference) ? Optional.of(solver) : Optional.empty();
    }

    /** (1 - matrix)^-1, unless an eigenvalue of the symmetric matrix reaches 1. */
    public static Optional<DMatrixRMaj> resolvent(DMatrixRMaj symmetric) {
        return factorBelow(1, symmetric).map(solver -> {
            DMatrixRMaj inverse = symmetric.createLike();
            solver.invert(inverse);
            return inverse;
        });
    }
}
