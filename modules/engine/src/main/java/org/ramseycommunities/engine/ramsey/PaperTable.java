package org.ramseycommunities.engine.ramsey;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.detect.Detector;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.generate.Model;
import org.ramseycommunities.engine.generate.Models;

/** The Ramsey numbers in Vazquez, "Emergence of network communities driven by local rules", all at ε = 0.05. */
public final class PaperTable {
    private static final double EPSILON = 0.05;
    private static final int NONE = 0;
    private static final int LARGEST_SIZE = 40_960;
    private static final int LARGEST_BUBBLE = 1280;

    /** Table 1. Its WS({1}) row names no p, and stands here at 0.1. */
    public static final List<Row> ROWS = List.of(
            row(81, 222, Models.LS, "1"),
            row(77, 212, Models.LS, "2"),
            row(87, 297, Models.LS, "3"),
            row(239, 1637, Models.DS, "0.3"),
            row(98, 622, Models.DS, "0.5"),
            row(55, 707, Models.DS, "0.7"),
            row(NONE, NONE, Models.WS, "1", "0.1"),
            row(115, 184, Models.WS, "1,2", "0.1"),
            row(271, 574, Models.WS, "1,2", "0.2"),
            row(2377, 2510, Models.WS, "1,2", "0.3"),
            row(59, 75, Models.WS, "1,2,3", "0.1"),
            row(81, 151, Models.WS, "1,2,3", "0.2"),
            row(168, 418, Models.WS, "1,2,3", "0.3"),
            row(723, 1783, Models.WS, "1,2,3", "0.4"),
            row(NONE, NONE, Models.BA, "2"));

    /** The bubble model of section VII.1, which has the block model only. The paper misprints W = 2 as W = 1. */
    public static final List<Row> BUBBLE_ROWS =
            List.of(bubble(108, "1"), bubble(1090, "2"), bubble(NONE, "3"), bubble(NONE, "any"));

    /** One model, with the paper's values by detector. */
    public static final class Row {
        private final Model model;
        private final Settings settings;
        private final Map<Detector, PaperValue> values;

        private Row(Map<Detector, PaperValue> values, Model model, String... arguments) {
            this.model = model;
            this.values = values;
            Settings given = Settings.DEFAULTS;
            for (int i = 0; i < arguments.length; i++) {
                given = given.withText(model.parameters().get(i), arguments[i]);
            }
            settings = given;
        }

        public String label() {
            return model.label(settings);
        }

        /** This row's model under a detector with its default settings. */
        public Experiment experiment(Detector detector, long seed) {
            return Experiment.of(model, settings, detector, Settings.DEFAULTS, seed);
        }

        /** Empty for a detector that the paper did not try on this model. */
        public Optional<PaperValue> value(Detector detector) {
            return Optional.ofNullable(values.get(detector));
        }
    }

    private PaperTable() {
    }

    /** The paper's value, if it made this experiment. More effort does not make it another one. */
    public static Optional<PaperValue> valueOf(Experiment experiment, Precision precision) {
        Detector detector = experiment.detector();
        boolean comparable = precision.epsilon() == EPSILON && !experiment.isRewired()
                && detector.parameters().stream().allMatch(parameter -> parameter == Detector.EFFORT
                        || experiment.detectorSettings().get(parameter).equals(parameter.defaultValue()));
        return Stream.concat(ROWS.stream(), BUBBLE_ROWS.stream())
                .filter(row -> comparable && row.label().equals(experiment.label())).findFirst()
                .flatMap(row -> row.value(detector));
    }

    private static Row row(int blockModel, int infomap, Model model, String... arguments) {
        return new Row(Map.of(Detectors.SBM, new PaperValue(blockModel, LARGEST_SIZE),
                Detectors.INFOMAP, new PaperValue(infomap, LARGEST_SIZE)), model, arguments);
    }

    private static Row bubble(int blockModel, String reach) {
        return new Row(Map.of(Detectors.SBM, new PaperValue(blockModel, LARGEST_BUBBLE)), Models.BB, "1", reach);
    }
}
