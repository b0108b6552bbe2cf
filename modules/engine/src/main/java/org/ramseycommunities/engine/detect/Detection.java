package org.ramseycommunities.engine.detect;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.CountedGraph;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.GroupTotals;
import org.ramseycommunities.engine.graph.Hierarchy;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A partition of a network, found or given, with its score and all that a report says of it. Immutable. */
public final class Detection {
    /** From this modularity on, groups are called dense. */
    public static final double DENSE_MODULARITY = 0.1;

    private final Detector detector;
    private final Settings settings;
    private final long seed;
    private final CountedGraph counted;
    private final Objective objective;
    private final Hierarchy hierarchy;
    private final Score score;
    private final Score oneGroupScore;
    private final GroupTotals totals;
    private final double seconds;

    private Detection(Detector detector, Settings settings, EdgeList edges, Run run,
            BiFunction<Graph, Objective, Hierarchy> chooser) {
        long start = System.nanoTime();
        this.detector = detector;
        this.settings = settings;
        seed = run.seed();
        run.checkCancelled();
        counted = detector.edgeRules(settings).apply(edges);
        objective = detector.objective(counted.graph(), settings, run);
        oneGroupScore = objective.score(Partition.oneGroup(edges.nodeCount()));
        hierarchy = chooser.apply(counted.graph(), objective);
        score = hierarchy.finest().groupCount() > 1 ? objective.score(hierarchy) : oneGroupScore;
        totals = new GroupTotals(counted.graph(), hierarchy.finest());
        run.progress(1);
        seconds = (System.nanoTime() - start) / 1e9;
    }

    /** Finds the best partition. That is one group unless another scores better by more than rounding error. */
    public static Detection find(Detector detector, Settings settings, EdgeList edges, Run run) {
        return search(detector, settings, edges, run, Objective::searchLevels);
    }

    /** Finds any partition that beats one group, which is quicker than finding the best; else one group. */
    public static Detection findWitness(Detector detector, Settings settings, EdgeList edges, Run run) {
        return settings.get(Detector.HIERARCHY) ? find(detector, settings, edges, run)
                : search(detector, settings, edges, run,
                        (objective, own) -> Hierarchy.flat(objective.searchForWitness(own)));
    }

    /** Scores a given partition. */
    public static Detection evaluate(Detector detector, Settings settings, EdgeList edges, Partition given, Run run) {
        return evaluate(detector, settings, edges, Hierarchy.flat(given), run);
    }

    /** Scores given groups within groups. */
    public static Detection evaluate(Detector detector, Settings settings, EdgeList edges, Hierarchy given, Run run) {
        if (given.finest().nodeCount() != edges.nodeCount()) {
            throw new InputException("The partition has " + given.finest().nodeCount() + " nodes, but the graph has "
                    + edges.nodeCount() + ".");
        }
        return new Detection(detector, settings, edges, run, (graph, objective) -> given);
    }

    private static Detection search(Detector detector, Settings settings, EdgeList edges, Run run,
            BiFunction<Objective, Run, Hierarchy> start) {
        return new Detection(detector, settings, edges, run, (graph, objective) -> {
            Hierarchy oneGroup = Hierarchy.flat(Partition.oneGroup(graph.nodeCount()));
            if (graph.edgeCount() == 0) {
                return oneGroup;
            }
            BestStart best = new BestStart(oneGroup, objective.score(oneGroup));
            run.map(settings.get(Detector.EFFORT), (index, own) -> {
                Hierarchy found = start.apply(objective, own);
                return found.finest().groupCount() > 1 && best.offer(index, found, objective.score(found));
            });
            return best.hierarchy();
        });
    }

    public Detector detector() {
        return detector;
    }

    public Settings settings() {
        return settings;
    }

    public long seed() {
        return seed;
    }

    /** The graph as the detector counted it. */
    public Graph graph() {
        return counted.graph();
    }

    /** Sentences on how direction, weights, repeats and loops were counted. */
    public List<String> edgeNotes() {
        return counted.notes();
    }

    /** The groups; of a hierarchy, the finest. */
    public Partition partition() {
        return hierarchy.finest();
    }

    /** All levels of groups. There is one unless {@link Detector#HIERARCHY} was asked for. */
    public Hierarchy hierarchy() {
        return hierarchy;
    }

    public Score score() {
        return score;
    }

    public Score oneGroupScore() {
        return oneGroupScore;
    }

    /** How much better the partition scores than one group. */
    public double gain() {
        return score.gainOver(oneGroupScore);
    }

    public GroupTotals totals() {
        return totals;
    }

    public double modularity() {
        return totals.modularity();
    }

    /** Whether the groups are communities in the everyday sense, not another pattern such as core and periphery. */
    public boolean isDense() {
        return modularity() >= DENSE_MODULARITY;
    }

    /** See {@link Objective#nodeValues}. */
    public Map<String, double[]> nodeValues() {
        return objective.nodeValues();
    }

    /** See {@link Objective#remarks}. */
    public List<String> remarks() {
        return objective.remarks(partition());
    }

    /** Computing time, from the edge list to the scored partition. */
    public double seconds() {
        return seconds;
    }
}
