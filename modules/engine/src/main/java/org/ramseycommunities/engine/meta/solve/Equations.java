package org.ramseycommunities.engine.meta.solve;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.meta.algebra.Dense;
import org.ramseycommunities.engine.meta.model.Community;
import org.ramseycommunities.engine.meta.model.Coupling;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.meta.model.PureKind;

/** The paper's Eq. (3) for one sector at one temperature: m = m0(y), with y = Km + h/T. Immutable. */
final class Equations {
    /** Lambda may pass 1 by this much through rounding alone. */
    private static final double ROUNDING = 1e-12;

    final Sector sector;
    final double temperature;
    final double[] shares;
    /** K. */
    final double[][] couplings;
    /** h/T. */
    final double[] fields;

    private final PureKind[] kinds;
    private final double[] pureCouplings;

    Equations(MetaModel model, Sector sector, double temperature) {
        this.sector = sector;
        this.temperature = temperature;
        int count = model.size();
        shares = new double[count];
        couplings = new double[count][count];
        fields = new double[count];
        kinds = new PureKind[count];
        pureCouplings = new double[count];
        for (int row = 0; row < count; row++) {
            Community community = model.community(row);
            shares[row] = model.share(row);
            kinds[row] = community.kind();
            fields[row] = sector == Sector.F ? finite(overTemperature(community.field())) : 0;
            double pure = finite(overTemperature(community.pureCoupling()));
            // atanh(tanh^2 k) = ln cosh(2k) / 2
            pureCouplings[row] = sector == Sector.F ? pure
                    : Math.abs(pure) + (Math.log1p(Math.exp(-4 * Math.abs(pure))) - Math.log(2)) / 2;
            for (int column = 0; column <= row; column++) {
                double bond = model.connectivity(row, column) == 0 ? 0 : bond(model, model.coupling(row, column));
                couplings[row][column] = model.connectivity(row, column) * bond;
                couplings[column][row] = model.connectivity(column, row) * bond;
            }
        }
    }

    private double bond(MetaModel model, Coupling coupling) {
        if (model.isCurieWeiss()) {
            return finite(overTemperature(coupling.mean()));
        }
        return coupling.average(value -> {
            double bond = Math.tanh(overTemperature(value));
            return sector == Sector.F ? bond : bond * bond;
        });
    }

    private double overTemperature(double energy) {
        return energy == 0 ? 0 : energy / temperature;
    }

    private static double finite(double value) {
        if (Double.isInfinite(value)) {
            throw new InputException("At T = 0 the free energy is infinite in a model with J0, h or cJ. Use a small "
                    + "T, such as 0.01; the percolation threshold is given at any T.");
        }
        return value;
    }

    int size() {
        return shares.length;
    }

    /** Whether turning every spin over leaves the equations unchanged. */
    boolean isSymmetric() {
        return Arrays.stream(fields).allMatch(field -> field == 0);
    }

    void solvePure(int community, double field, PureSpins spins) {
        spins.solve(kinds[community], pureCouplings[community], field);
    }

    /** d = sqrt(chi0 / alpha) in the given fields y. */
    double[] sensitivities(double[] totalFields) {
        PureSpins spins = new PureSpins();
        double[] sensitivities = new double[size()];
        for (int community = 0; community < size(); community++) {
            solvePure(community, totalFields[community], spins);
            sensitivities[community] = Math.sqrt(spins.susceptibility / shares[community]);
        }
        return sensitivities;
    }

    /** The symmetric matrix d M d, with M = diag(alpha) K. Its largest eigenvalue is Lambda. */
    DMatrixRMaj feedback(double[] sensitivities) {
        DMatrixRMaj feedback = new DMatrixRMaj(size(), size());
        for (int row = 0; row < size(); row++) {
            for (int column = 0; column <= row; column++) {
                double entry = sensitivities[row] * shares[row] * couplings[row][column] * sensitivities[column];
                feedback.unsafe_set(row, column, entry);
                feedback.unsafe_set(column, row, entry);
            }
        }
        return feedback;
    }

    /** Whether Lambda is at most 1 in these fields. */
    boolean isStable(double[] totalFields) {
        return Dense.factorBelow(1 + ROUNDING, feedback(sensitivities(totalFields))).isPresent();
    }
}
