package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** How many nodes of each degree every unit holds (η_rk). A bin is one degree on one side. */
final class DegreeHistograms {
    private static final int COMMON_DEGREES = 512;

    final int binCount;
    final int[] starts;
    final int[] bins;
    final int[] counts;

    private DegreeHistograms(int binCount, int unitCount, int capacity) {
        this.binCount = binCount;
        starts = new int[unitCount + 1];
        bins = new int[capacity];
        counts = new int[capacity];
    }

    /** For a model that does not describe degrees. */
    static DegreeHistograms none(int unitCount) {
        return new DegreeHistograms(0, unitCount, 0);
    }

    /** {@code degrees} is addressed as {@link Units#volumes}. */
    static DegreeHistograms ofNodes(int[] degrees, int sideBits) {
        int[] commonBins = new int[COMMON_DEGREES];
        Arrays.fill(commonBins, -1);
        Map<Integer, Integer> rareBins = new HashMap<>();
        int[] bins = new int[degrees.length];
        int binCount = 0;
        for (int i = 0; i < degrees.length; i++) {
            int key = degrees[i] << sideBits | i & sideBits;
            int bin = key < COMMON_DEGREES ? commonBins[key] : rareBins.getOrDefault(key, -1);
            if (bin < 0) {
                bin = binCount++;
                if (key < COMMON_DEGREES) {
                    commonBins[key] = bin;
                } else {
                    rareBins.put(key, bin);
                }
            }
            bins[i] = bin;
        }
        DegreeHistograms histograms = new DegreeHistograms(binCount, degrees.length >> sideBits, degrees.length);
        Arrays.setAll(histograms.starts, node -> node << sideBits);
        System.arraycopy(bins, 0, histograms.bins, 0, bins.length);
        Arrays.fill(histograms.counts, 1);
        return histograms;
    }

    DegreeHistograms joined(Members members) {
        int capacity = (int) Math.min(starts[starts.length - 1], (long) binCount * members.labelCount);
        DegreeHistograms joined = new DegreeHistograms(binCount, members.labelCount, capacity);
        int[] places = new int[binCount];
        Arrays.fill(places, -1);
        int position = 0;
        for (int label = 0; label < members.labelCount; label++) {
            int start = position;
            for (int m = members.starts[label]; m < members.starts[label + 1]; m++) {
                int unit = members.units[m];
                for (int i = starts[unit]; i < starts[unit + 1]; i++) {
                    if (places[bins[i]] < start) {
                        places[bins[i]] = position;
                        joined.bins[position++] = bins[i];
                    }
                    joined.counts[places[bins[i]]] += counts[i];
                }
            }
            joined.starts[label + 1] = position;
        }
        return joined;
    }
}
