package org.ramseycommunities.engine.detect.multilevel;

import static org.ramseycommunities.engine.detect.multilevel.Level.MASS;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Makes the next coarser level: it divides groups into small connected parts, and turns parts into nodes. */
final class Aggregator {
    private final Tally tally;
    private final Run run;
    private final int[] targets;
    private final float[] weights;
    private final int[] ownKind;

    Aggregator(Level finest, Tally tally, Run run) {
        this.tally = tally;
        this.run = run;
        targets = new int[Math.max(finest.links.targets.length, finest.nodeCount)];
        weights = new float[targets.length];
        ownKind = finest.kinds == null ? null : Labels.distinct(finest.nodeCount);
    }

    /**
     * Labels parts of groups, as the refinement step of the Leiden algorithm does: a node that is still alone joins the
     * part of its own group to which it is most tightly linked for their mass.
     */
    int[] parts(Level level, int[] groupOf, int[] order, Rng rng) {
        // Squaring favours large parts. Neither rule suits every graph, so levels take one or the other.
        boolean squared = rng.nextInt(2) == 0;
        int[] partOf = Labels.distinct(level.nodeCount);
        boolean[] joined = new boolean[level.nodeCount];
        float[] mass = new float[level.nodeCount];
        for (int node = 0; node < mass.length; node++) {
            mass[node] = (float) level.figures[node * WIDTH + MASS];
        }
        run.checkCancelled();
        for (int node : order) {
            if (joined[node]) {
                continue;
            }
            tally.restart(node);
            tally.addRow(level.links, node, partOf);
            int best = node;
            double tightest = 0;
            for (int i = 0; i < tally.count(); i++) {
                int part = tally.label(i);
                double pull = squared ? tally.sum(part) * tally.sum(part) : tally.sum(part);
                double tightness = groupOf[part] == groupOf[node] ? pull / (mass[part] + mass[node]) : 0;
                if (tightness > tightest) {
                    tightest = tightness;
                    best = part;
                }
            }
            partOf[node] = best;
            joined[best] = true;
            mass[best] += best == node ? 0 : mass[node];
        }
        return partOf;
    }

    /** The level whose nodes are the parts, which are labelled from 0 to {@code partCount - 1}. */
    Level aggregate(Level level, int[] partOf, int partCount) {
        double[] figures = new double[partCount * WIDTH];
        int[] sizes = new int[partCount];
        for (int node = 0; node < level.nodeCount; node++) {
            int part = partOf[node];
            sizes[part] += level.sizes[node];
            figures[part * WIDTH + MASS] += level.figures[node * WIDTH + MASS];
            figures[part * WIDTH + SECOND] += level.figures[node * WIDTH + SECOND];
            figures[part * WIDTH + THIRD] += level.figures[node * WIDTH + THIRD];
        }
        double[] outside = level.outside == null ? null : new double[partCount];
        for (int node = 0; outside != null && node < level.nodeCount; node++) {
            outside[partOf[node]] += level.outside[node];
        }
        int[] firsts = new int[partCount + 2];
        int[] members = Labels.sortedNodes(partOf, firsts);
        Links kinds = level.kinds == null ? null : addRows(level.kinds, firsts, members, ownKind, false);
        return new Level(addRows(level.links, firsts, members, partOf, true), figures, outside, sizes, kinds, null);
    }

    private Links addRows(Links rows, int[] firsts, int[] members, int[] labelOf, boolean dropLoops) {
        int partCount = firsts.length - 2;
        int[] starts = new int[partCount + 1];
        int size = 0;
        for (int part = 0; part < partCount; part++) {
            if ((part & MultilevelSearch.CANCEL_MASK) == 0) {
                run.checkCancelled();
            }
            tally.restart(dropLoops ? part : labelOf.length);
            for (int i = firsts[part]; i < firsts[part + 1]; i++) {
                tally.addRow(rows, members[i], labelOf);
            }
            for (int i = 0; i < tally.count(); i++) {
                targets[size] = tally.label(i);
                weights[size++] = (float) tally.sum(tally.label(i));
            }
            starts[part + 1] = size;
        }
        return new Links(starts, Arrays.copyOf(targets, size), Arrays.copyOf(weights, size));
    }
}
