package org.ramseycommunities.cli.output;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a command answers, in both forms: keys for {@code --json}, and text for people. */
public final class Result {
    private static final String GAP = "  ";

    private final Map<String, Object> values = new LinkedHashMap<>();
    private final StringBuilder text = new StringBuilder();

    /** Adds a JSON key. The value is null, a number, a string, a boolean, or an array, list or map of such. */
    public Result put(String key, Object value) {
        values.put(key, value);
        return this;
    }

    /** Adds a line of text, formatted alike in every locale. Users' text belongs in the arguments. */
    public Result line(String format, Object... arguments) {
        text.append(String.format(Locale.ROOT, format, arguments)).append(System.lineSeparator());
        return this;
    }

    /** Adds rows of text in columns, the first aligned left and the others right, after an empty line. */
    public Result table(List<List<String>> rows) {
        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), row.get(column).length()));
            }
        }
        line("");
        for (List<String> row : rows) {
            StringBuilder cells = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String padding = " ".repeat(widths.get(column) - row.get(column).length());
                cells.append(GAP).append(column == 0 ? row.get(column) + padding : padding + row.get(column));
            }
            line("%s", cells.toString().stripTrailing());
        }
        return this;
    }

    public String toText() {
        return text.toString();
    }

    /** One line. JSON has no infinity or NaN, so those are null. */
    public String toJson() {
        JsonSerializer<Double> finite =
                (value, type, context) -> Double.isFinite(value) ? new JsonPrimitive(value) : JsonNull.INSTANCE;
        return new GsonBuilder().serializeNulls().disableHtmlEscaping().registerTypeAdapter(Double.class, finite)
                .registerTypeAdapter(double.class, finite).create().toJson(values) + System.lineSeparator();
    }
}
