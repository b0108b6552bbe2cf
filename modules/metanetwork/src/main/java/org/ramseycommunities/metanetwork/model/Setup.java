package org.ramseycommunities.metanetwork.model;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.OptionalDouble;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.meta.model.MetaModel;
import org.ramseycommunities.engine.meta.model.ModelReader;
import org.ramseycommunities.engine.meta.model.ModelWriter;

/** All that the user has set in the tab: a model, a temperature, and the ends of the charts, if any. Immutable. */
final class Setup {
    private static final int VERSION = 1;

    private final MetaModel model;
    private final double temperature;
    private final OptionalDouble lowest;
    private final OptionalDouble highest;

    /** The form kept in a project. */
    private static final class Stored {
        private int version;
        private String model;
        private boolean curieWeiss;
        private Double lowest;
        private Double highest;
    }

    /** At the model's own temperature, with charts that show all that happens. */
    Setup(MetaModel model) {
        this(model, model.temperature(), OptionalDouble.empty(), OptionalDouble.empty());
    }

    private Setup(MetaModel model, double temperature, OptionalDouble lowest, OptionalDouble highest) {
        this.model = model;
        this.temperature = temperature;
        this.lowest = lowest;
        this.highest = highest;
    }

    static Setup parse(String json) {
        try {
            Stored stored = new Gson().fromJson(json, Stored.class);
            if (stored == null || stored.version != VERSION || stored.model == null) {
                throw new InputException("The project's model was saved by another version of the plugin.");
            }
            return new Setup(ModelReader.parse(stored.model).withCurieWeiss(stored.curieWeiss))
                    .withRange(optional(stored.lowest), optional(stored.highest));
        } catch (JsonParseException damaged) {
            throw new InputException("The project's model is damaged.", damaged);
        }
    }

    String toJson() {
        Stored stored = new Stored();
        stored.version = VERSION;
        // A model file in the limit has only the products cJ, but the user may leave the limit again.
        stored.model = ModelWriter.toJson(modelAtTemperature().withCurieWeiss(false));
        stored.curieWeiss = model.isCurieWeiss();
        lowest.ifPresent(end -> stored.lowest = end);
        highest.ifPresent(end -> stored.highest = end);
        return new Gson().toJson(stored);
    }

    /** The same object for as long as only temperatures change. */
    MetaModel model() {
        return model;
    }

    MetaModel modelAtTemperature() {
        return model.withTemperature(temperature);
    }

    double temperature() {
        return temperature;
    }

    OptionalDouble lowest() {
        return lowest;
    }

    OptionalDouble highest() {
        return highest;
    }

    boolean hasRangeOf(Setup other) {
        return lowest.equals(other.lowest) && highest.equals(other.highest);
    }

    Setup withModel(MetaModel changed) {
        return new Setup(changed, temperature, lowest, highest);
    }

    Setup withTemperature(double changed) {
        return new Setup(model, model.withTemperature(changed).temperature(), lowest, highest);
    }

    Setup withRange(OptionalDouble newLowest, OptionalDouble newHighest) {
        return new Setup(model, temperature, newLowest, newHighest);
    }

    private static OptionalDouble optional(Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
