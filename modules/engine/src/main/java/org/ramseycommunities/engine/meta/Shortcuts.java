package org.ramseycommunities.engine.meta;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.ramseycommunities.engine.InputException;

/**
 * Random edges imagined on top of a graph. The connectivity c_lk is the mean number of new edges from a node of
 * community l to community k; setting it sets c_kl too, since N_l c_lk = N_k c_kl. Immutable.
 */
public final class Shortcuts {
    /** The most communities that may have shortcuts of their own. Those spread everywhere have no limit. */
    public static final int MAX_COMMUNITIES = 300;

    private static final double MAX_CONNECTIVITY = 1e6;

    private final Communities communities;
    private final double everywhere;
    /** N_l c_lk, by l times the number of communities plus k, for l up to k. */
    private final Map<Integer, Double> edgeEnds;

    private Shortcuts(Communities communities, double everywhere, Map<Integer, Double> edgeEnds) {
        this.communities = communities;
        this.everywhere = everywhere;
        this.edgeEnds = edgeEnds;
    }

    public static Shortcuts none(Communities communities) {
        return new Shortcuts(communities, 0, Map.of());
    }

    /** Gives every node this many shortcuts to nodes anywhere, besides those set for pairs. */
    public Shortcuts withEverywhere(double connectivity) {
        return new Shortcuts(communities, checked(connectivity, "everywhere"), edgeEnds);
    }

    public Shortcuts with(int community, int other, double connectivity) {
        checked(connectivity, "from \"" + communities.label(community) + "\" to \"" + communities.label(other) + "\"");
        Map<Integer, Double> changed = new TreeMap<>(edgeEnds);
        changed.put(key(community, other), connectivity * communities.size(community));
        changed.remove(key(community, other), 0.0);
        Shortcuts shortcuts = new Shortcuts(communities, everywhere, changed);
        if (changed.size() > MAX_COMMUNITIES / 2 && shortcuts.touched().size() > MAX_COMMUNITIES) {
            throw new InputException("At most " + MAX_COMMUNITIES + " communities can have shortcuts of their own.");
        }
        return shortcuts;
    }

    public double everywhere() {
        return everywhere;
    }

    /** The c_lk that was set for this pair, without {@link #everywhere}. */
    public double connectivity(int community, int other) {
        return edgeEnds.getOrDefault(key(community, other), 0.0) / communities.size(community);
    }

    /** The communities with shortcuts of their own, in order. */
    public List<Integer> touched() {
        TreeSet<Integer> touched = new TreeSet<>();
        for (int key : edgeEnds.keySet()) {
            touched.add(key / communities.count());
            touched.add(key % communities.count());
        }
        return new ArrayList<>(touched);
    }

    Communities communities() {
        return communities;
    }

    private int key(int community, int other) {
        return Math.min(community, other) * communities.count() + Math.max(community, other);
    }

    private static double checked(double connectivity, String place) {
        if (!(connectivity >= 0 && connectivity <= MAX_CONNECTIVITY)) {
            throw new InputException("The connectivity of shortcuts " + place + " must be from 0 to 1,000,000, not "
                    + connectivity + ".");
        }
        return connectivity;
    }
}
