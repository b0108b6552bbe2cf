package org.ramseycommunities.engine.detect.multilevel;

import static org.ramseycommunities.engine.detect.multilevel.Level.CUT;
import static org.ramseycommunities.engine.detect.multilevel.Level.MASS;
import static org.ramseycommunities.engine.detect.multilevel.Level.SECOND;
import static org.ramseycommunities.engine.detect.multilevel.Level.THIRD;
import static org.ramseycommunities.engine.detect.multilevel.Level.WIDTH;

import java.util.Arrays;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A finest level divided into groups, which gives new finest levels to search: each group, and the groups as nodes. */
public final class Division {
    private final Level level;
    /** By place in the level. */
    private final int[] groupOf;
    private final int[] firsts;
    private final int[] members;
    private final int[] rankInGroup;
    private final int[] nodeAt;
    private final Level coarse;

    /** A figure of a group that follows from its cut and its second and third amounts. */
    @FunctionalInterface
    public interface Figure {
        double of(double cut, double second, double third);
    }

    public Division(Level level, Partition partition, Run run) {
        this.level = level;
        nodeAt = Labels.inverse(level.placeOf);
        groupOf = Labels.through(nodeAt, partition.toArray());
        firsts = new int[partition.groupCount() + 2];
        members = Labels.sortedNodes(groupOf, firsts);
        rankInGroup = new int[members.length];
        for (int i = 0; i < members.length; i++) {
            rankInGroup[members[i]] = i - firsts[groupOf[members[i]]];
        }
        coarse = new Aggregator(level, new Tally(level.nodeCount + 1), run)
                .aggregate(level, groupOf, partition.groupCount());
    }

    public double figure(int group, Figure figure) {
        int at = group * WIDTH;
        return figure.of(coarse.figures[at + CUT], coarse.figures[at + SECOND], coarse.figures[at + THIRD]);
    }

    /** The groups as nodes, with a new mass each. */
    public Level groupsAsNodes(Figure mass) {
        double[] figures = coarse.figures.clone();
        for (int group = 0; group < coarse.nodeCount; group++) {
            figures[group * WIDTH + MASS] = figure(group, mass);
        }
        return finest(coarse.links, figures, coarse.outside);
    }

    /** A group's nodes, in the order in which {@link #inside} numbers them. */
    public int[] nodesOf(int group) {
        return Labels.through(Arrays.copyOfRange(members, firsts[group], firsts[group + 1]), nodeAt);
    }

    /** One group as a network of its own. Its nodes keep their whole cuts. */
    public Level inside(int group) {
        Links links = level.links;
        int count = firsts[group + 1] - firsts[group];
        int capacity = 0;
        for (int i = firsts[group]; i < firsts[group + 1]; i++) {
            capacity += links.end(members[i]) - links.start(members[i]);
        }
        int[] starts = new int[count + 1];
        int[] targets = new int[capacity];
        float[] weights = new float[capacity];
        double[] figures = new double[count * WIDTH];
        double[] outside = new double[count];
        int size = 0;
        for (int rank = 0; rank < count; rank++) {
            int place = members[firsts[group] + rank];
            System.arraycopy(level.figures, place * WIDTH, figures, rank * WIDTH, WIDTH);
            outside[rank] = level.outside(place);
            for (int i = links.start(place); i < links.end(place); i++) {
                if (groupOf[links.targets[i]] == group) {
                    targets[size] = rankInGroup[links.targets[i]];
                    weights[size++] = links.weights[i];
                } else {
                    outside[rank] += links.weights[i];
                }
            }
            starts[rank + 1] = size;
        }
        return finest(new Links(starts, Arrays.copyOf(targets, size), weights), figures, outside);
    }

    private static Level finest(Links links, double[] figures, double[] outside) {
        int[] sizes = new int[figures.length / WIDTH];
        Arrays.fill(sizes, 1);
        return new Level(links, figures, outside, sizes, null, Labels.distinct(sizes.length));
    }
}
