package org.ramseycommunities.engine.meta.algebra;

/** A square matrix in compressed rows. Immutable, as it takes over its arrays. */
public final class SparseMatrix {
    private final int[] starts;
    private final int[] columns;
    private final double[] values;

    /** {@code values} is null where all entries are 1. */
    public SparseMatrix(int[] starts, int[] columns, double[] values) {
        this.starts = starts;
        this.columns = columns;
        this.values = values;
    }

    public int size() {
        return starts.length - 1;
    }

    public int start(int row) {
        return starts[row];
    }

    public int end(int row) {
        return starts[row + 1];
    }

    public int entryCount(int row) {
        return starts[row + 1] - starts[row];
    }

    public int column(int position) {
        return columns[position];
    }

    public double value(int position) {
        return values == null ? 1 : values[position];
    }

    /** The product of one row with a vector. */
    public double times(int row, double[] vector) {
        double sum = 0;
        for (int i = starts[row], end = starts[row + 1]; i < end; i++) {
            sum += value(i) * vector[columns[i]];
        }
        return sum;
    }
}
