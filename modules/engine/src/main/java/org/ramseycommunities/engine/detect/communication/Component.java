package org.ramseycommunities.engine.detect.communication;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ramseycommunities.engine.graph.Adjacency;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.run.Run;

/** A connected part of what is left of a graph, with its nodes numbered from 0 in their old order. */
final class Component {
    /** Threads cost more than they save on fewer steps than this. */
    private static final int STEPS_PER_TASK = 200_000;
    private static final int MAX_TASKS = 32;

    private final int[] nodes;
    private final int[] starts;
    private final int[] neighbours;
    private int busiestSource;
    private int busiestTarget;
    private double peak;

    private Component(int[] nodes, int[] starts, int[] neighbours) {
        this.nodes = nodes;
        this.starts = starts;
        this.neighbours = neighbours;
    }

    static List<Component> split(Graph graph) {
        Adjacency adjacency = graph.out();
        int count = graph.nodeCount();
        return new Component(IntStream.range(0, count).toArray(),
                IntStream.rangeClosed(0, count).map(adjacency::start).toArray(),
                IntStream.range(0, adjacency.size()).map(adjacency::neighbour).toArray()).without(-1, -1);
    }

    boolean hasEdges() {
        return neighbours.length > 0;
    }

    int firstNode() {
        return nodes[0];
    }

    /** The highest betweenness of an edge. */
    double peak() {
        return peak;
    }

    /** In proportion to the work of removing all its edges. */
    double cost() {
        return (double) nodes.length * neighbours.length * neighbours.length;
    }

    void label(int[] labels, int label) {
        for (int node : nodes) {
            labels[node] = label;
        }
    }

    /** The tasks depend on the component alone and are added in order, so threads change no sum. */
    void findBusiestEdge(Run run) {
        int tasks = (int) Math.max(1, Math.min(MAX_TASKS, (long) nodes.length * neighbours.length / STEPS_PER_TASK));
        List<double[]> shares = run.map(tasks, (task, own) ->
                new Betweenness(starts, neighbours).fromSources(task, tasks, own));
        double[] flows = shares.get(0);
        for (double[] share : shares.subList(1, tasks)) {
            for (int i = 0; i < flows.length; i++) {
                flows[i] += share[i];
            }
        }
        // Each pair's paths are counted from both ends, so one direction of an edge carries its whole betweenness.
        peak = 0;
        for (int node = 0; node < nodes.length; node++) {
            for (int i = starts[node]; i < starts[node + 1]; i++) {
                if (neighbours[i] > node && flows[i] > peak * (1 + 1e-9)) {
                    peak = flows[i];
                    busiestSource = node;
                    busiestTarget = neighbours[i];
                }
            }
        }
        // Rounding lets equal peaks of different components tie.
        peak = (float) peak;
    }

    List<Component> withoutBusiestEdge() {
        return without(busiestSource, busiestTarget);
    }

    private List<Component> without(int source, int target) {
        List<Component> parts = new ArrayList<>();
        boolean[] seen = new boolean[nodes.length];
        int[] queue = new int[nodes.length];
        int[] newNumbers = new int[nodes.length];
        for (int root = 0; root < nodes.length; root++) {
            if (seen[root]) {
                continue;
            }
            seen[root] = true;
            queue[0] = root;
            int reached = 1;
            for (int head = 0; head < reached; head++) {
                int node = queue[head];
                for (int i = starts[node]; i < starts[node + 1]; i++) {
                    if (!seen[neighbours[i]] && !isEdge(node, neighbours[i], source, target)) {
                        seen[neighbours[i]] = true;
                        queue[reached++] = neighbours[i];
                    }
                }
            }
            parts.add(part(Arrays.copyOf(queue, reached), newNumbers, source, target));
        }
        return parts;
    }

    private Component part(int[] members, int[] newNumbers, int source, int target) {
        Arrays.sort(members);
        int room = 0;
        for (int i = 0; i < members.length; i++) {
            newNumbers[members[i]] = i;
            room += starts[members[i] + 1] - starts[members[i]];
        }
        int[] newStarts = new int[members.length + 1];
        int[] newNeighbours = new int[room];
        int count = 0;
        for (int member = 0; member < members.length; member++) {
            int node = members[member];
            for (int i = starts[node]; i < starts[node + 1]; i++) {
                if (!isEdge(node, neighbours[i], source, target)) {
                    newNeighbours[count++] = newNumbers[neighbours[i]];
                }
            }
            newStarts[member + 1] = count;
            members[member] = nodes[node];
        }
        return new Component(members, newStarts, Arrays.copyOf(newNeighbours, count));
    }

    private static boolean isEdge(int node, int neighbour, int source, int target) {
        return node == source && neighbour == target || node == target && neighbour == source;
    }
}
