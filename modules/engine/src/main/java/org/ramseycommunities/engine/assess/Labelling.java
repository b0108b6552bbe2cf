package org.ramseycommunities.engine.assess;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ramseycommunities.engine.graph.Partition;

/** A partition as its user knows it: under a title, such as a column's, and with a name for each group. Immutable. */
public final class Labelling {
    private final String title;
    private final Partition partition;
    private final List<String> names;

    /** {@code names} go by group number. */
    public Labelling(String title, Partition partition, List<String> names) {
        this.title = title;
        this.partition = partition;
        this.names = List.copyOf(names);
    }

    /** Puts nodes with equal values together, and likewise those whose value is null. */
    public static Labelling of(String title, List<?> values) {
        Map<Object, Integer> labels = new HashMap<>();
        Partition partition = Partition.of(
                values.stream().mapToInt(value -> labels.computeIfAbsent(value, unseen -> labels.size())).toArray());
        String[] names = new String[partition.groupCount()];
        for (int node = 0; node < values.size(); node++) {
            names[partition.groupOf(node)] = Objects.toString(values.get(node), "");
        }
        return new Labelling(title, partition, List.of(names));
    }

    public String title() {
        return title;
    }

    public Partition partition() {
        return partition;
    }

    public String name(int group) {
        return names.get(group);
    }
}
