package org.ramseycommunities.engine.meta.algebra;

/** A symmetric matrix stored as its lower triangle, which halves the memory that thousands of communities take. */
public final class SymmetricMatrix {
    private final double[][] rows;

    public SymmetricMatrix(int size) {
        rows = new double[size][];
        for (int row = 0; row < size; row++) {
            rows[row] = new double[row + 1];
        }
    }

    public static long bytes(int size) {
        return (long) size * (size + 1) / 2 * Double.BYTES;
    }

    public int size() {
        return rows.length;
    }

    public double get(int row, int column) {
        return row < column ? rows[column][row] : rows[row][column];
    }

    /** The live entries of a row, up to and including the diagonal. */
    public double[] lowerRow(int row) {
        return rows[row];
    }

    public double trace() {
        double trace = 0;
        for (int row = 0; row < rows.length; row++) {
            trace += rows[row][row];
        }
        return trace;
    }

    public double[] rowSums() {
        double[] sums = new double[rows.length];
        for (int row = 0; row < rows.length; row++) {
            double[] entries = rows[row];
            double sum = entries[row];
            for (int column = 0; column < row; column++) {
                sum += entries[column];
                sums[column] += entries[column];
            }
            sums[row] = sum;
        }
        return sums;
    }
}
