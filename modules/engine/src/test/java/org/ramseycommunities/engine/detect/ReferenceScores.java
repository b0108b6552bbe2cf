package org.ramseycommunities.engine.detect;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.provider.Arguments;
import org.ramseycommunities.engine.graph.EdgeList;
import org.ramseycommunities.engine.graph.Partition;

/** The scores that graph-tool and Infomap give to fixed partitions. */
public final class ReferenceScores {
    private ReferenceScores() {
    }

    /** Rows of: a name, the edges, a partition, and the JSON object with its scores. */
    public static List<Arguments> all() throws IOException {
        Gson gson = new Gson();
        List<Arguments> rows = new ArrayList<>();
        try (Reader reader = new InputStreamReader(
                ReferenceScores.class.getResourceAsStream("/reference/objectives.json"), StandardCharsets.UTF_8)) {
            for (JsonElement element : gson.fromJson(reader, JsonObject.class).getAsJsonArray("graphs")) {
                JsonObject graph = element.getAsJsonObject();
                for (JsonElement scores : graph.getAsJsonArray("scores")) {
                    Partition partition =
                            Partition.of(gson.fromJson(scores.getAsJsonObject().get("partition"), int[].class));
                    rows.add(Arguments.of(graph.get("name").getAsString(), edges(graph), partition, scores));
                }
            }
        }
        return rows;
    }

    /** The edges of the graph with this name. */
    public static EdgeList graph(String name) throws IOException {
        return (EdgeList) all().stream().filter(row -> row.get()[0].equals(name)).findFirst().orElseThrow().get()[1];
    }

    private static EdgeList edges(JsonObject graph) {
        EdgeList.Builder builder = new EdgeList.Builder(graph.get("nodes").getAsInt(), 0);
        for (JsonElement element : graph.getAsJsonArray("edges")) {
            JsonArray edge = element.getAsJsonArray();
            double weight = edge.size() > 2 ? edge.get(2).getAsDouble() : 1;
            if (graph.get("directed").getAsBoolean()) {
                builder.arc(edge.get(0).getAsInt(), edge.get(1).getAsInt(), weight);
            } else {
                builder.link(edge.get(0).getAsInt(), edge.get(1).getAsInt(), weight);
            }
        }
        return builder.build();
    }
}
