package org.ramseycommunities.engine.meta.model;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a {@link MetaModel} as the JSON that {@link ModelReader} reads, one row of a matrix to a line. */
public final class ModelWriter {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final MetaModel model;
    private final StringBuilder json = new StringBuilder("{\n  \"version\": " + ModelReader.VERSION);

    private ModelWriter(MetaModel model) {
        this.model = model;
    }

    public static String toJson(MetaModel model) {
        ModelWriter writer = new ModelWriter(model);
        writer.add("names", writer.list(community -> model.community(community).name()));
        writer.add("alpha", writer.list(model::share));
        if (model.isCurieWeiss()) {
            writer.add("cJ", writer.matrix(row -> column ->
                    model.connectivity(row, column) * model.coupling(row, column).mean() + 0.0));
        } else {
            writer.add("c", writer.matrix(row -> column -> model.connectivity(row, column)));
            writer.add("J", writer.matrix(row -> column -> entry(model.coupling(row, column))));
        }
        writer.add("kinds", writer.list(community -> model.community(community).kind().id()));
        writer.add("J0", writer.list(community -> model.community(community).pureCoupling()));
        writer.add("h", writer.list(community -> model.community(community).field()));
        writer.add("T", GSON.toJson(model.temperature()));
        return writer.json.append("\n}\n").toString();
    }

    private void add(String key, String value) {
        json.append(",\n  \"").append(key).append("\": ").append(value);
    }

    private String list(IntFunction<Object> entries) {
        return IntStream.range(0, model.size()).mapToObj(entries).map(GSON::toJson)
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private String matrix(IntFunction<IntFunction<Object>> rows) {
        return IntStream.range(0, model.size()).mapToObj(rows).map(this::list)
                .collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"));
    }

    private static Object entry(Coupling coupling) {
        if (coupling.isFixed()) {
            return coupling.mean();
        }
        JsonObject drawn = new JsonObject();
        drawn.add("values", GSON.toJsonTree(coupling.values()));
        drawn.add("probabilities", GSON.toJsonTree(coupling.probabilities()));
        return drawn;
    }
}
