package example;

import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detection;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.run.Run;

/** Finds the communities of two cliques of ten nodes that one edge joins. */
public final class EngineExample {
    public static void main(String[] arguments) {
        EdgeList.Builder edges = new EdgeList.Builder(20, 91).link(9, 10);
        for (int node = 0; node < 20; node++) {
            for (int other = node / 10 * 10; other < node; other++) {
                edges.link(node, other);
            }
        }

        Detection found = Detection.find(Detectors.SBM, Settings.DEFAULTS, edges.build(), Run.seeded(1));

        System.out.println("Groups: " + found.partition().groupCount());
        System.out.println("Node 19 is in group " + found.partition().groupOf(19));
        System.out.println("Better than one group: " + (found.gain() > 0));
    }
}
