package org.ramseycommunities.engine.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.generate.Rewiring;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Run;

/**
 * Whether a detector gains more over one group on a network than on random networks with the same degrees. Loops are
 * left out, and on both sides a repeated edge is one edge. Immutable.
 */
public final class Significance {
    public static final double LEVEL = 0.05;

    /** 19 is the fewest with which p can reach {@link #LEVEL}. */
    public static final Parameter<Integer> REWIRINGS = Parameter.integer("rewirings", "Rewirings",
            "Random networks to compare with. The smallest possible p is 1 / (rewirings + 1).", 99, 19, 99_999);

    private final Detection observed;
    private final int loopCount;
    private final List<Control> controls;
    private final double seconds;

    private static final class Control {
        private final double gain;
        private final boolean hadFewSwaps;

        Control(double gain, boolean hadFewSwaps) {
            this.gain = gain;
            this.hadFewSwaps = hadFewSwaps;
        }
    }

    private Significance(Detector detector, Settings settings, EdgeList edges, Run run) {
        long start = System.nanoTime();
        int rewirings = settings.get(REWIRINGS);
        EdgeList links = edges.withoutLoops();
        loopCount = edges.size() - links.size();
        double share = 1.0 / (rewirings + 1);
        observed = Detection.find(detector, settings, links, run.step(0, share));
        controls = run.derive(-1).step(share, 1).map(rewirings, (index, own) -> {
            Rewiring rewired = Rewiring.of(observed.graph(), own.derive(-1).silent());
            return new Control(Detection.find(detector, settings, rewired.edges(), own).gain(), rewired.hadFewSwaps());
        });
        seconds = (System.nanoTime() - start) / 1e9;
    }

    /** {@code settings} holds the detector's parameters and {@link #REWIRINGS}. */
    public static Significance test(Detector detector, Settings settings, EdgeList edges, Run run) {
        return new Significance(detector, settings, edges, run);
    }

    /** What the detector finds in the network itself. */
    public Detection observed() {
        return observed;
    }

    /** The network's gain over one group; for modularity, Q. */
    public double gain() {
        return observed.gain();
    }

    /** The gain of each rewiring. */
    public double[] nullGains() {
        return controls.stream().mapToDouble(control -> control.gain).toArray();
    }

    /** How many rewirings gain at least as much as the network, to within rounding error. */
    public int asLargeCount() {
        double least = gain() - 1e-9 * Math.abs(gain());
        return (int) controls.stream().filter(control -> control.gain >= least).count();
    }

    /** Counts the network among its own controls, so that ties, which are usual at zero gain, count against it. */
    public double pValue() {
        return (1.0 + asLargeCount()) / (1 + controls.size());
    }

    public boolean isSignificant() {
        return pValue() <= LEVEL;
    }

    /** The answer in plain words. */
    public String verdict() {
        if (observed.partition().groupCount() <= 1) {
            return "There is nothing to test: this method finds no communities in the network (p = 1).";
        }
        String evidence = String.format(Locale.ROOT, "%s of %,d random networks with the same degrees gained as much"
                + " (p = %.2g).", asLargeCount() == 0 ? "none" : String.format(Locale.ROOT, "%,d", asLargeCount()),
                controls.size(), pValue());
        return (isSignificant() ? "The groups show more structure than the degrees explain: "
                : "The groups could be chance: ") + evidence;
    }

    /** Sentences to read with the verdict. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (isSignificant()) {
            remarks.add("The test is of the network as a whole. It does not show that each single group is real.");
        }
        if (controls.stream().anyMatch(control -> control.hadFewSwaps)) {
            remarks.add("These degrees allow few swaps, so the rewirings stay close to the network and the test has"
                    + " little power.");
        }
        return remarks;
    }

    /** Sentences on how direction, weights, repeats and loops were counted. */
    public List<String> edgeNotes() {
        List<String> notes = new ArrayList<>(observed.edgeNotes());
        if (loopCount > 0) {
            notes.add(String.format(Locale.ROOT, "Loops were left out (%,d).", loopCount));
        }
        return notes;
    }

    public double seconds() {
        return seconds;
    }
}
