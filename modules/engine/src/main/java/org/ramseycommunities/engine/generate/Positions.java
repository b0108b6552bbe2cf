package org.ramseycommunities.engine.generate;

import java.util.ArrayList;
import java.util.List;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Seeded places for a network's nodes that follow its structure, in Gephi's units and centred on 0. Immutable. */
public final class Positions {
    /** The typical room between neighbouring nodes, which suits Gephi's default node size of 10. */
    private static final double SPACING = 60;
    private static final int COARSEST_NODES = 4;

    private final float[] coordinates;

    private Positions(float[] coordinates) {
        this.coordinates = coordinates;
    }

    /**
     * Lays out ever coarser copies of the network, smallest first, each starting from the one before (Walshaw 2003).
     * The shape is settled where steps are cheap, so the time is close to linear. Weights and direction are ignored.
     */
    public static Positions of(EdgeList edges, Run run) {
        Rng rng = run.newRng();
        List<LayoutLevel> levels = new ArrayList<>(List.of(LayoutLevel.of(edges)));
        while (levels.get(0).nodeCount() > COARSEST_NODES) {
            run.checkCancelled();
            levels.add(0, levels.get(0).coarsen(rng));
        }
        float[] coordinates = new float[0];
        for (int i = 0; i < levels.size(); i++) {
            LayoutLevel level = levels.get(i);
            coordinates = level.scatterAround(coordinates, rng);
            new ForceLayout(level, coordinates).relax(run.step((double) i / levels.size(), (i + 1.0) / levels.size()));
        }
        fit(coordinates);
        return new Positions(coordinates);
    }

    public float x(int node) {
        return coordinates[2 * node];
    }

    public float y(int node) {
        return coordinates[2 * node + 1];
    }

    /** Half the side of the smallest square around 0 that holds every node. */
    public float reach() {
        float reach = 0;
        for (float coordinate : coordinates) {
            reach = Math.max(reach, Math.abs(coordinate));
        }
        return reach;
    }

    /** Centres the nodes, and scales them to an area in proportion to their number. */
    private static void fit(float[] coordinates) {
        int nodes = coordinates.length / 2;
        double[] centre = new double[2];
        for (int i = 0; i < coordinates.length; i++) {
            centre[i & 1] += (double) coordinates[i] / nodes;
        }
        double squares = 0;
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] -= (float) centre[i & 1];
            squares += coordinates[i] * coordinates[i];
        }
        float scale = squares == 0 ? 0 : (float) (SPACING * nodes / Math.sqrt(2 * Math.PI * squares));
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] *= scale;
        }
    }
}
