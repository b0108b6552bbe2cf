package org.ramseycommunities.cli.files;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ramseycommunities.engine.graph.Partition;

/** A partition, with the names that the user gave its groups. */
public final class NamedGroups {
    private final Partition partition;
    private final List<String> names;

    NamedGroups(String[] nameOfNode) {
        Map<String, Integer> numbers = new HashMap<>();
        int[] labels = new int[nameOfNode.length];
        Arrays.setAll(labels, node -> numbers.computeIfAbsent(nameOfNode[node], name -> numbers.size()));
        partition = Partition.of(labels);
        String[] nameOfGroup = new String[partition.groupCount()];
        for (int node = 0; node < labels.length; node++) {
            nameOfGroup[partition.groupOf(node)] = nameOfNode[node];
        }
        names = List.of(nameOfGroup);
    }

    public Partition partition() {
        return partition;
    }

    /** By group number. */
    public List<String> names() {
        return names;
    }
}
