package org.ramseycommunities.engine.detect.blockmodel;

import java.util.Arrays;
import org.ramseycommunities.engine.run.Rng;
import org.ramseycommunities.engine.run.Run;

/** Gathers well-linked units into clumps of bounded volume, without regard to the description length. */
final class Clumps {
    /** How much larger the clumps of each level may be than those of the last. */
    static final int GROWTH = 4;
    /** The first clumps hold up to this many average nodes. With fewer, tight neighbourhoods are cut apart. */
    private static final int FIRST_NODES = 8;
    private static final int PASSES = 2;

    private Clumps() {
    }

    static long firstVolume(Units nodes) {
        return (long) FIRST_NODES * nodes.totalVolume() / nodes.count + 2;
    }

    /**
     * Gathers clumps of clumps, inside groups, until there are at most {@code target} of much the same volume. The
     * target must be at least twice the number of groups.
     */
    static Labels coarsen(Units nodes, Labels groups, int target, Rng rng, Run run) {
        long finalVolume = Math.max(2, 3L * nodes.totalVolume() / (2 * target));
        long maxVolume = Math.min(finalVolume, firstVolume(nodes));
        Units units = nodes;
        Labels labels = Labels.allDifferent(nodes.count);
        while (units.count > target) {
            int cap = (int) Math.min(maxVolume, nodes.totalVolume());
            Labels owners = groups.over(labels);
            Labels clumps = gather(units, owners, cap, rng, run);
            if (maxVolume >= finalVolume && clumps.count > 0.9 * units.count) {
                clumps = clumps.then(pack(units.joined(clumps), owners.over(clumps), cap));
                maxVolume += maxVolume / 4 + 1;
            }
            units = units.joined(clumps);
            labels = labels.then(clumps);
            maxVolume = Math.max(maxVolume, Math.min(finalVolume, GROWTH * maxVolume));
        }
        return labels;
    }

    /**
     * Label propagation inside groups. A unit joins the clump it has most edges to, less a share for that clump's
     * volume, so that large clumps do not swallow everything.
     */
    static Labels gather(Units units, Labels groups, int maxVolume, Rng rng, Run run) {
        int[] groupOf = groups.values;
        int[] clumpOf = Labels.allDifferent(units.count).values;
        int[] volumes = new int[units.count];
        Arrays.setAll(volumes, units::volume);
        int[] edgesTo = new int[units.count];
        int[] linked = new int[units.count + 1];
        int[] order = Traversal.shuffledLocally(units.count, rng);
        double penalty = 0.5 / maxVolume;
        for (int pass = 0; pass < PASSES; pass++) {
            run.checkCancelled();
            for (int unit : order) {
                int linkedCount = 0;
                for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
                    int clump = clumpOf[units.neighbour(i)];
                    linked[linkedCount] = clump;
                    linkedCount += edgesTo[clump] - 1 >>> 31;
                    edgesTo[clump] += units.linkWeights[i];
                }
                int volume = units.volume(unit);
                int best = clumpOf[unit];
                volumes[best] -= volume;
                double bestPull = edgesTo[best] * (1 - penalty * volumes[best]);
                for (int i = 0; i < linkedCount; i++) {
                    int clump = linked[i];
                    double pull = edgesTo[clump] * (1 - penalty * volumes[clump]);
                    // A clump is named after a unit of its group.
                    if (pull > bestPull && volumes[clump] <= maxVolume - volume && groupOf[clump] == groupOf[unit]) {
                        bestPull = pull;
                        best = clump;
                    }
                    edgesTo[clump] = 0;
                }
                volumes[best] += volume;
                clumpOf[unit] = best;
            }
        }
        return Labels.compacted(clumpOf, units.count);
    }

    /**
     * Packs together the light units of a group that {@link #gather} cannot: leaves of one full hub, and units with no
     * link in their group, such as whole components, which go with others of like mean degree.
     */
    private static Labels pack(Units units, Labels groups, int maxVolume) {
        long[] order = new long[units.count];
        Arrays.setAll(order, unit -> Ranking.key((float) units.volume(unit) / units.sizes[unit], unit));
        Arrays.sort(order);
        int[] openPacks = new int[units.count + groups.count];
        Arrays.fill(openPacks, -1);
        int[] packOf = new int[units.count];
        int[] volumes = new int[units.count];
        for (long key : order) {
            int unit = Ranking.index(key);
            int anchor = anchor(units, groups, unit);
            int pack = openPacks[anchor];
            // Isolated nodes come first in the order, and keep their pack to themselves.
            if (pack < 0 || volumes[pack] > maxVolume - units.volume(unit)
                    || volumes[pack] == 0 && units.volume(unit) > 0) {
                pack = unit;
                openPacks[anchor] = pack;
            }
            packOf[unit] = pack;
            volumes[pack] += units.volume(unit);
        }
        return Labels.compacted(packOf, units.count);
    }

    /** The unit of its group that a unit has most edges to; if none, a number past all units that names the group. */
    private static int anchor(Units units, Labels groups, int unit) {
        int anchor = units.count + groups.values[unit];
        int heaviest = 0;
        for (int i = units.linkStarts[unit]; i < units.linkStarts[unit + 1]; i++) {
            if (units.linkWeights[i] > heaviest && groups.values[units.neighbour(i)] == groups.values[unit]) {
                heaviest = units.linkWeights[i];
                anchor = units.neighbour(i);
            }
        }
        return anchor;
    }
}
