package org.ramseycommunities.engine.detect.infomap;

import static org.ramseycommunities.engine.detect.multilevel.Level.CUT;
import static org.ramseycommunities.engine.detect.multilevel.Level.MASS;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import java.util.Arrays;
import org.ramseycommunities.engine.detect.modularity.ModularityGroups;
import org.ramseycommunities.engine.detect.multilevel.Groups;
import org.ramseycommunities.engine.detect.multilevel.Level;
import org.ramseycommunities.engine.detect.multilevel.Links;
import org.ramseycommunities.engine.detect.multilevel.Tally;
import org.ramseycommunities.engine.detect.multilevel.Trials;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.run.Run;

/**
 * The map equation as a cost: the bits by which the codelength exceeds that of one module. A cut is the mean of the
 * link flows out and in, and mass is visits. Balanced flow has teleports and landings as its other amounts; unbalanced
 * flow has the surplus that leaves, and needs no third.
 */
final class Modules extends Groups {
    private static final double WORTHWHILE_BITS = 0.02;

    private final boolean balanced;
    private final double allTeleports;
    /** For each module, its entry flow and then its terms of the map equation. */
    private final double[] cached;
    private final double parentExit;
    private final double undivided;
    /** The use of the codebook that names these modules: their entries, and the parent's exit. */
    private double allEntries;

    /** {@code parentExit} is the flow that leaves the module whose children the level's nodes are; 0 for the root. */
    Modules(Flow flow, Level children, double parentExit) {
        super(children.nodeCount());
        balanced = flow.balanced;
        allTeleports = (float) flow.allTeleports;
        this.parentExit = parentExit;
        undivided = Entropy.fast(parentExit + children.total(MASS));
        cached = new double[2 * (children.nodeCount() + 1)];
    }

    static Level finestLevel(Graph graph, Flow flow) {
        return Level.of(Links.of(graph, node -> flow.linkRates[node]), flow.visits,
                flow.balanced ? flow.teleports : flow.surpluses(), flow.landings);
    }

    Trials trials(Level children, Run run) {
        return new Trials(children, this, WORTHWHILE_BITS * children.total(MASS), run)
                .guidedBy(() -> ModularityGroups.guide(children, 1));
    }

    @Override
    public double cost() {
        double cost = Entropy.fast(allEntries) - undivided;
        for (int module = 0; module < labelLimit(); module++) {
            cost += cached[2 * module + 1];
        }
        return cost;
    }

    @Override
    protected int bestTarget(int node, int from, Tally linked) {
        double cut = figures[node * WIDTH + CUT];
        double mass = figures[node * WIDTH + MASS];
        double second = figures[node * WIDTH + SECOND];
        double third = figures[node * WIDTH + THIRD];
        int at = from * WIDTH;
        double restSecond = totals[at + SECOND] - second;
        double restEntry = entry(totals[at + CUT] - cut + 2 * linked.sum(from), restSecond, totals[at + THIRD] - third);
        double otherEntries = allEntries - cached[2 * from] + restEntry;
        double lowest = Entropy.fast(allEntries) + cached[2 * from + 1]
                - terms(restEntry, totals[at + MASS] - mass, restSecond) - leastGain(mass + cut);
        int best = from;
        for (int i = 0; i < linked.count(); i++) {
            int to = linked.label(i);
            at = to * WIDTH;
            double joinedSecond = totals[at + SECOND] + second;
            double entry = entry(totals[at + CUT] + cut - 2 * linked.sum(to), joinedSecond, totals[at + THIRD] + third);
            double cost = Entropy.fast(otherEntries + entry - cached[2 * to])
                    + terms(entry, totals[at + MASS] + mass, joinedSecond) - cached[2 * to + 1];
            if (cost < lowest) {
                lowest = cost;
                best = to;
            }
        }
        return best;
    }

    @Override
    protected void loaded(int[] groupOf) {
        Arrays.fill(cached, 0);
        allEntries = parentExit;
        for (int module = 0; module < labelLimit(); module++) {
            update(module);
        }
    }

    @Override
    protected void moved(int node, int from, int to, Tally linked) {
        update(from);
        update(to);
    }

    private void update(int module) {
        int at = module * WIDTH;
        double entry = entry(totals[at + CUT], totals[at + SECOND], totals[at + THIRD]);
        allEntries += entry - cached[2 * module];
        cached[2 * module] = entry;
        cached[2 * module + 1] = terms(entry, totals[at + MASS], totals[at + SECOND]);
    }

    /** The flow into a module with these figures. */
    double entry(double cut, double second, double landings) {
        return balanced ? cut + 0.5 * (second + allTeleports * landings) - second * landings : cut - 0.5 * second;
    }

    double exit(double cut, double second, double landings) {
        return entry(cut, second, landings) + (balanced ? 0 : second);
    }

    private double terms(double entry, double visits, double second) {
        if (balanced) {
            return Entropy.fast(entry + visits) - 2 * Entropy.fast(entry);
        }
        double exit = entry + second;
        return Entropy.fast(exit + visits) - Entropy.fast(entry) - Entropy.fast(exit);
    }
}
