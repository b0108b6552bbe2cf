package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/**
 * Cuts every group along the main way in which its nodes differ in the groups they link to. This is the first axis of a
 * correspondence analysis, found by power iteration.
 */
final class ProfileSplit {
    private static final int ITERATIONS = 5;
    /** Added to counts, so that rare columns and nodes of low degree, which are mostly noise, do not lead. */
    private static final int DAMPING = 2;

    private final Units nodes;
    private final Labels groups;
    private final Rng rng;
    private final Run run;
    private final Members members;
    private final float[] positions;
    private final float[] axis;
    private final float[] totals;
    /** The current group's links, packed: each one's column, weight, and node. */
    private final int[] columns;
    private final int[] weights;
    private final int[] owners;
    private int linkCount;

    ProfileSplit(Units nodes, Labels groups, Rng rng, Run run) {
        this.nodes = nodes;
        this.groups = groups;
        this.rng = rng;
        this.run = run;
        members = new Members(groups);
        positions = new float[nodes.count];
        axis = new float[groups.count << nodes.sideBits];
        totals = new float[axis.length];
        int[] groupLinks = new int[groups.count];
        for (int node = 0; node < nodes.count; node++) {
            groupLinks[groups.values[node]] += nodes.linkCount(node);
        }
        columns = new int[Arrays.stream(groupLinks).max().orElse(0)];
        weights = new int[columns.length];
        owners = new int[columns.length];
    }

    Labels halves() {
        for (int group = 0; group < groups.count; group++) {
            collectLinks(group);
            for (int i = 0; i < ITERATIONS; i++) {
                run.checkCancelled();
                placeColumns();
                placeNodes(group);
            }
        }
        return Splits.atMeans(groups, positions);
    }

    private void collectLinks(int group) {
        Arrays.fill(totals, 0);
        linkCount = 0;
        for (int m = members.starts[group]; m < members.starts[group + 1]; m++) {
            int node = members.units[m];
            positions[node] = (float) rng.nextDouble() - 0.5f;
            for (int i = nodes.linkStarts[node]; i < nodes.linkStarts[node + 1]; i++) {
                int column = groups.values[nodes.neighbour(i)] << nodes.sideBits | nodes.links[i] & nodes.sideBits;
                totals[column] += nodes.linkWeights[i];
                columns[linkCount] = column;
                weights[linkCount] = nodes.linkWeights[i];
                owners[linkCount++] = node;
            }
        }
    }

    /** Puts each column at the mean of its nodes. Centring each side removes what degrees already explain. */
    private void placeColumns() {
        Arrays.fill(axis, 0);
        for (int i = 0; i < linkCount; i++) {
            axis[columns[i]] += positions[owners[i]] * weights[i];
        }
        int sides = 1 + nodes.sideBits;
        for (int side = 0; side < sides; side++) {
            float sum = 0;
            float total = 0;
            for (int column = side; column < axis.length; column += sides) {
                sum += axis[column];
                total += totals[column];
            }
            float mean = sum / Math.max(1, total);
            for (int column = side; column < axis.length; column += sides) {
                axis[column] = (axis[column] - totals[column] * mean) / (totals[column] + DAMPING);
            }
        }
    }

    private void placeNodes(int group) {
        for (int m = members.starts[group]; m < members.starts[group + 1]; m++) {
            positions[members.units[m]] = 0;
        }
        for (int i = 0; i < linkCount; i++) {
            positions[owners[i]] += axis[columns[i]] * weights[i];
        }
        for (int m = members.starts[group]; m < members.starts[group + 1]; m++) {
            positions[members.units[m]] /= nodes.volume(members.units[m]) + DAMPING;
        }
    }
}
