package org.ramseycommunities.engine.detect.blockmodel;

import java.util.ArrayList;
import java.util.List;
import org.ramseycommunities.engine.run.Run;

/**
 * One start of the search for the shortest nested description. The flat search finds groups, and looks inside them for
 * the finer ones that a hierarchy can afford. The levels above are the same search on the graph of groups. Then the
 * lowest level and those above it are fitted to each other in turn.
 */
final class NestedSearch {
    private static final int MAX_ROUNDS = 4;
    /** The share of the one-group description length that a round must gain for there to be another. */
    private static final double ROUND_WORTH = 2e-3;

    private final Units nodes;
    private final Variant variant;
    private final double oneGroupLength;
    private final Run run;

    /** Levels from the lowest up, each labelling the groups of the one before. */
    private static final class Tower {
        private final List<Labels> levels;
        private final double length;

        Tower(List<Labels> levels, double length) {
            this.levels = levels;
            this.length = length;
        }

        Tower or(Tower other) {
            return other.length < length ? other : this;
        }
    }

    NestedSearch(Units nodes, Variant variant, double oneGroupLength, Run run) {
        this.nodes = nodes;
        this.variant = variant;
        this.oneGroupLength = oneGroupLength;
        this.run = run;
    }

    List<Labels> find() {
        BlockSearch search = new BlockSearch(nodes, variant, oneGroupLength, false, run.step(0, 0.3));
        Tower best = first(search);
        for (int round = 0; round < MAX_ROUNDS && best.levels.size() > 1; round++) {
            run.progress(1 - 0.5 / (round + 1));
            Tower found = towerOn(search.improve(new Grouping(best.levels.get(0), best.levels.get(1)), round));
            double gain = best.length - found.length;
            best = best.or(found);
            if (gain < ROUND_WORTH * oneGroupLength) {
                break;
            }
        }
        return best.levels;
    }

    private Tower first(BlockSearch search) {
        Labels flat = search.find();
        // A level that joins nothing would be repeated for ever.
        boolean joinsNothing = flat.count == nodes.count && variant == Variant.MULTIGRAPH;
        if (flat.count == 1 || joinsNothing) {
            return towerOn(Labels.allSame(nodes.count));
        }
        Labels finer = search.subdivide(flat);
        Tower best = towerOn(flat);
        return finer.count > flat.count && finer.count < nodes.count ? best.or(towerOn(finer)) : best;
    }

    private Tower towerOn(Labels groups) {
        List<Labels> levels = new ArrayList<>(List.of(groups));
        double length = new Blocks(nodes, Grouping.flat(groups), variant).ownLength();
        if (groups.count > 1) {
            Run silent = run.derive(groups.count).silent();
            NestedSearch upper = new NestedSearch(nodes.joined(groups).asNodes(), Variant.MULTIGRAPH, oneGroupLength,
                    silent);
            Tower above = upper.first(new BlockSearch(upper.nodes, upper.variant, oneGroupLength, false, silent));
            levels.addAll(above.levels);
            length += above.length;
        }
        return new Tower(levels, length);
    }
}
