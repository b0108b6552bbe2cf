package org.ramseycommunities.engine.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ramseycommunities.engine.InputException;

/**
 * Groups within groups: partitions of the same nodes, from the finest at level 0 to the coarsest. Each level has fewer
 * groups than the one below, and the root that holds every node is not a level unless it is the only one. A branch that
 * ends early keeps its group through the finer levels. Immutable.
 */
public final class Hierarchy {
    private final List<Partition> levels;
    private final List<int[]> parents;

    private Hierarchy(List<Partition> levels, List<int[]> parents) {
        this.levels = List.copyOf(levels);
        this.parents = parents;
    }

    public static Hierarchy flat(Partition partition) {
        return new Hierarchy(List.of(partition), List.of());
    }

    /** Takes levels finest first, and drops any that repeats the one below or is the root. */
    public static Hierarchy of(List<Partition> finestFirst) {
        List<Partition> levels = new ArrayList<>(finestFirst.subList(0, 1));
        List<int[]> parents = new ArrayList<>();
        for (int level = 1; level < finestFirst.size(); level++) {
            Partition coarser = finestFirst.get(level);
            int[] parentOf = parents(finestFirst.get(level - 1), coarser, level);
            if (coarser.groupCount() > 1 && coarser.groupCount() < parentOf.length) {
                levels.add(coarser);
                parents.add(parentOf);
            }
        }
        return new Hierarchy(levels, parents);
    }

    private static int[] parents(Partition finer, Partition coarser, int level) {
        int[] parentOf = new int[finer.groupCount()];
        Arrays.fill(parentOf, -1);
        for (int node = 0; node < finer.nodeCount(); node++) {
            int group = finer.groupOf(node);
            if (parentOf[group] >= 0 && parentOf[group] != coarser.groupOf(node)) {
                throw new InputException("The levels are not nested: a group of level " + (level - 1)
                        + " has nodes in two groups of level " + level + ".");
            }
            parentOf[group] = coarser.groupOf(node);
        }
        return parentOf;
    }

    public int levelCount() {
        return levels.size();
    }

    public Partition level(int level) {
        return levels.get(level);
    }

    public Partition finest() {
        return levels.get(0);
    }

    /** The group of the next level that holds this one; 0, the root, above the coarsest. */
    public int parent(int level, int group) {
        return level < parents.size() ? parents.get(level)[group] : 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hierarchy && levels.equals(((Hierarchy) other).levels);
    }

    @Override
    public int hashCode() {
        return levels.hashCode();
    }

    @Override
    public String toString() {
        return levels.toString();
    }
}
