package org.ramseycommunities.engine.generate;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Run;

/** Moves the nodes of one level toward rest. Links pull like springs, masses repel, and gravity holds the pieces. */
final class ForceLayout {
    /** Each level gets about this many node and link visits, within the limits on rounds. */
    private static final int VISITS = 600_000;
    private static final int FEWEST_ROUNDS = 5;
    private static final int MOST_ROUNDS = 200;
    private static final float GRAVITY = 0.05f;

    private final LayoutLevel level;
    private final float[] coordinates;
    private final float[] forces;
    private final float[] stiffness;
    private final Repulsion repulsion;

    ForceLayout(LayoutLevel level, float[] coordinates) {
        this.level = level;
        this.coordinates = coordinates;
        forces = new float[coordinates.length];
        stiffness = new float[level.nodeCount()];
        repulsion = new Repulsion(level, coordinates, forces);
        for (int link = 0; link < level.linkCount(); link++) {
            stiffness[level.source(link)] += level.strength(link);
            stiffness[level.target(link)] += level.strength(link);
        }
    }

    void relax(Run run) {
        if (level.nodeCount() < 2) {
            return;
        }
        int rounds = Math.max(FEWEST_ROUNDS,
                Math.min(MOST_ROUNDS, VISITS / (level.nodeCount() + level.linkCount() / 8)));
        for (int round = 0; round < rounds; round++) {
            run.progress((double) round / rounds);
            Arrays.fill(forces, 0);
            repulsion.add();
            pull();
            move(repulsion.spacing() * 2 * (1 - 0.95f * round / rounds));
        }
    }

    private void pull() {
        for (int link = 0; link < level.linkCount(); link++) {
            int source = 2 * level.source(link);
            int target = 2 * level.target(link);
            float pullX = level.strength(link) * (coordinates[target] - coordinates[source]);
            float pullY = level.strength(link) * (coordinates[target + 1] - coordinates[source + 1]);
            forces[source] += pullX;
            forces[source + 1] += pullY;
            forces[target] -= pullX;
            forces[target + 1] -= pullY;
        }
    }

    /** Takes each node most of the way to where its springs would balance, but no further than {@code limit}. */
    private void move(float limit) {
        for (int node = 0; node < level.nodeCount(); node++) {
            float gravity = GRAVITY * level.mass(node);
            float give = 0.8f / (stiffness[node] + gravity);
            float stepX = give * (forces[2 * node] - gravity * coordinates[2 * node]);
            float stepY = give * (forces[2 * node + 1] - gravity * coordinates[2 * node + 1]);
            float length = (float) Math.sqrt(stepX * stepX + stepY * stepY);
            float share = length > limit ? limit / length : 1;
            coordinates[2 * node] += share * stepX;
            coordinates[2 * node + 1] += share * stepY;
        }
    }
}
