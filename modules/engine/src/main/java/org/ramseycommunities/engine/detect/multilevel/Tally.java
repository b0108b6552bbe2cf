package org.ramseycommunities.engine.detect.multilevel;

/** Positive weights added up by label, such as a node's links by the group they reach. Clearing costs no more. */
public final class Tally {
    private final double[] sums;
    private final int[] labels;
    private int count;
    private int unlisted;

    /** Labels are below {@code capacity}. */
    Tally(int capacity) {
        sums = new double[capacity + 1];
        labels = new int[capacity + 1];
    }

    /** The number of labels listed. */
    public int count() {
        return count;
    }

    public int label(int index) {
        return labels[index];
    }

    public double sum(int label) {
        return sums[label];
    }

    /** Starts afresh. Weight for {@code own}, which may equal the capacity, is summed but never listed. */
    void restart(int own) {
        for (int i = 0; i < count; i++) {
            sums[labels[i]] = 0;
        }
        sums[unlisted] = 0;
        sums[own] = Double.MIN_NORMAL;
        unlisted = own;
        count = 0;
    }

    /** Adds the weights of a row, each under the label of its target. */
    void addRow(Links links, int row, int[] labelOf) {
        int[] targets = links.targets;
        float[] weights = links.weights;
        int listed = count;
        for (int i = links.starts[row], end = links.starts[row + 1]; i < end; i++) {
            int label = labelOf[targets[i]];
            double sum = sums[label];
            sums[label] = sum + weights[i];
            // Counts the label if its sum was zero, without a branch that the processor could not predict.
            labels[listed] = label;
            listed += (int) (Double.doubleToRawLongBits(sum) - 1 >>> 63);
        }
        count = listed;
    }

    /** Lists a label even if no weight reaches it. */
    void list(int label) {
        if (sums[label] == 0) {
            sums[label] = Double.MIN_NORMAL;
            labels[count++] = label;
        }
    }
}
