package org.ramseycommunities.engine.meta;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.graph.CountedGraph;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.EdgeRules;
import org.ramseycommunities.engine.meta.algebra.Dense;
import org.ramseycommunities.engine.meta.algebra.SymmetricMatrix;
import org.ramseycommunities.engine.meta.response.BlockGraph;
import org.ramseycommunities.engine.meta.response.GroupedGraph;
import org.ramseycommunities.engine.meta.response.NonBacktracking;
import org.ramseycommunities.engine.meta.response.SampledPaths;
import org.ramseycommunities.engine.meta.response.WalkSeries;
import org.ramseycommunities.engine.run.Run;

/**
 * The communities of a graph as coupled spins (Ostilli and Mendes, "Small-world of communities"). Make one for each
 * graph and partition: it keeps what does not depend on temperature. Several threads may use it at once.
 */
public final class MetaNetwork {
    public static final double SLIDER_MIN = 0.05;
    public static final double SLIDER_MAX = 0.95;
    /** Q_h up to this h costs nothing more once a Bethe response is known. */
    public static final int CHART_LENGTH = 10;

    public static final Parameter<Response> RESPONSE = Parameter.choice("response", "Response",
            "Bethe follows the graph's own paths, blocks only its edge counts, and sampled simulates the spins.",
            Response.BETHE);
    public static final Parameter<Double> COUPLING = Parameter.real("coupling", "Coupling",
            Figure.COUPLING.meaning(), 0.5, 1e-6, 1e6);
    public static final Parameter<Integer> SWEEPS = Parameter.integer("sweeps", "Sweeps",
            "Samples of the sampled response. Four times as many halve its errors.", 2000, SampledPaths.CHAINS,
            100_000_000);
    public static final List<Parameter<?>> PARAMETERS = List.of(RESPONSE, COUPLING, SWEEPS);

    /** Nearer to the critical point a series of walks would take many thousands of terms. */
    private static final double MAX_SERIES_COUPLING = 0.99;
    private static final double MAX_TEMPERATURE = 1e9;

    private final Communities communities;
    private final CountedGraph counted;
    private final BlockGraph blocks;
    private GroupedGraph grouped;
    private WalkSeries betheSeries;
    private volatile double nonBacktrackingRadius;

    public MetaNetwork(EdgeList edges, Communities communities, Run run) {
        this.communities = communities;
        counted = EdgeRules.SIMPLE.apply(communities.edgesAmong(edges));
        run.checkCancelled();
        blocks = new BlockGraph(counted.graph(), communities.partition(), run);
    }

    public Communities communities() {
        return communities;
    }

    /** The linked pairs of different nodes that both have a value. */
    public int edgeCount() {
        return counted.graph().edgeCount() - counted.graph().loopCount();
    }

    public int insideEdges(int community) {
        return blocks.insideEdges(community);
    }

    public int outsideEdges(int community) {
        return blocks.outsideEdges(community);
    }

    /** The edges from a community to each community; those inside it count twice. */
    public int[] edgeEnds(int community) {
        return blocks.edgeEnds(community);
    }

    /** Q of the undirected, unweighted graph without loops; 0 without edges. */
    public double modularity() {
        return blocks.modularity();
    }

    /** Sentences on the nodes left out and on how edges were counted. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        int leftOut = communities.leftOutCount();
        if (leftOut > 0) {
            notes.add(String.format(Locale.ROOT, "%,d %s left out.", leftOut,
                    leftOut == 1 ? "node without a value was" : "nodes without a value were"));
        }
        counted.notes().stream().filter(note -> !note.startsWith("Loops")).forEach(notes::add);
        if (counted.graph().loopCount() > 0) {
            notes.add(String.format(Locale.ROOT, "Loops were dropped (%,d).", counted.graph().loopCount()));
        }
        return notes;
    }

    /** The x of T = 0, which is the growth rate rho of the response's walks, or 1 if that is less. */
    public double radius(Response response, Run run) {
        if (response == Response.BLOCKS || edgeCount() == 0) {
            return blocks.radius() > 1 + Dense.SINGULAR ? blocks.radius() : 1;
        }
        if (nonBacktrackingRadius == 0) {
            nonBacktrackingRadius = NonBacktracking.radius(grouped(), run);
        }
        return nonBacktrackingRadius;
    }

    /** Empty if the graph is too sparse to order. The sampled response takes Bethe's estimate. */
    public OptionalDouble criticalTemperature(Response response, Run run) {
        return Analysis.criticalTemperatureOf(radius(response, run));
    }

    /**
     * Counts the walks for the whole slider, after which {@link #analyse} only adds them up. Returns whether steps
     * are now quick: not for the sampled response, nor when the counts outgrow a third of the heap.
     */
    public boolean prepareSlider(Response response, Run run) {
        if (edgeCount() == 0 || response == Response.BLOCKS && blocks.isSmall()) {
            return true;
        }
        return response != Response.SAMPLED && series(response, run).prepare(SLIDER_MAX, run);
    }

    /** The analysis under {@link #PARAMETERS}. An x beyond {@link #radius} means T = 0. */
    public Analysis analyse(Settings settings, Run run) {
        return analyseBond(settings, Math.min(1, settings.get(COUPLING) / radius(settings.get(RESPONSE), run)), run);
    }

    /** As {@link #analyse}, at a temperature in place of {@link #COUPLING}. It may be 0. */
    public Analysis analyseAt(double temperature, Settings settings, Run run) {
        if (!(temperature >= 0 && temperature <= MAX_TEMPERATURE)) {
            throw new InputException("The temperature must be a number from 0 to 1e9, not " + temperature + ".");
        }
        return analyseBond(settings, Math.tanh(1 / Math.abs(temperature)), run);
    }

    /**
     * Q_h for h from 1 to {@code maxLength}, at index h - 1; empty if the analysis has no susceptibility. The sampled
     * response has no paths of a given length, so it takes Bethe's, and has none past the critical point.
     */
    public double[] modularityByLength(Analysis analysis, int maxLength, Run run) {
        if (maxLength < 1 || maxLength > WalkSeries.MAX_PROFILE_LENGTH) {
            throw new InputException("The longest path of Q_h must be from 1 to " + WalkSeries.MAX_PROFILE_LENGTH
                    + " edges, not " + maxLength + ".");
        }
        if (analysis.susceptibility().isEmpty() || analysis.coupling() > 1) {
            return new double[0];
        }
        return series(analysis.response(), run).modularityByLength(analysis.coupling(), maxLength, run);
    }

    private Analysis analyseBond(Settings settings, double bond, Run run) {
        Response response = settings.get(RESPONSE);
        double radius = radius(response, run);
        String obstacle = obstacle(response, bond * radius, radius);
        if (obstacle != null) {
            return new Analysis(response, radius, bond, null, List.of(obstacle));
        }
        List<String> remarks = new ArrayList<>();
        if (communities.count() == 1) {
            remarks.add("There is a single community, so there is nothing to couple and every modularity is 0.");
        }
        SampledPaths sample = null;
        SymmetricMatrix paths;
        if (response == Response.SAMPLED) {
            sample = new SampledPaths(grouped(), blocks.sizes(), bond, settings.get(SWEEPS), run);
            paths = sample.mean();
            if (bond == 1) {
                remarks.add("At T = 0 the figures are exact, and count the pairs of nodes that any path joins. A "
                        + "connected graph then has Q∞ = 0, whatever its partition.");
            } else if (bond * radius >= 1) {
                remarks.add("At or below the critical temperature χ measures the order of the whole network rather "
                        + "than a response.");
            }
        } else {
            paths = response == Response.BLOCKS ? blocks.paths(bond, run)
                    : series(response, run).sum(bond * radius, run);
        }
        run.progress(1);
        Susceptibility susceptibility = new Susceptibility(blocks.sizes(), paths, bond == 1 ? null : sample);
        return new Analysis(response, radius, bond, susceptibility, remarks);
    }

    /** Why there is no susceptibility, or null. */
    private String obstacle(Response response, double coupling, double radius) {
        if (communities.count() == 0) {
            return "No node has a value, so there are no communities to couple.";
        }
        if (edgeCount() == 0) {
            return "The graph has no edges between different nodes, so the figures are undefined.";
        }
        boolean inverted = response == Response.BLOCKS && blocks.isSmall();
        if (response == Response.SAMPLED || coupling <= MAX_SERIES_COUPLING + Dense.SINGULAR
                || inverted && coupling * blocks.radius() / radius < 1 - Dense.SINGULAR) {
            return null;
        }
        String advice = " Lower x to " + MAX_SERIES_COUPLING + " or less, or use the sampled response.";
        if (coupling < 1 - Dense.SINGULAR || radius == 1) {
            return "So near x = 1 the sum over paths converges too slowly, if at all." + advice;
        }
        return (coupling <= 1 + Dense.SINGULAR ? "At the critical temperature the response is singular: χ is infinite."
                : "Below the critical temperature the response is supercritical: the sum over paths diverges.")
                + advice;
    }

    private WalkSeries series(Response response, Run run) {
        if (response == Response.BLOCKS) {
            return blocks.series();
        }
        double radius = radius(response, run);
        synchronized (this) {
            if (betheSeries == null) {
                betheSeries = WalkSeries.nonBacktracking(grouped(), radius, WalkSeries.defaultMemoryBudget());
            }
            return betheSeries;
        }
    }

    private synchronized GroupedGraph grouped() {
        if (grouped == null) {
            grouped = new GroupedGraph(counted.graph(), communities.partition());
        }
        return grouped;
    }
}
