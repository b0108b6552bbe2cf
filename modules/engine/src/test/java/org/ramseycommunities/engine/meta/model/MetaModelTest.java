package org.ramseycommunities.engine.meta.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.run.Rng;

class MetaModelTest {
    private static void assertRoundTrip(MetaModel model) {
        assertEquals(ModelWriter.toJson(model), ModelWriter.toJson(ModelReader.parse(ModelWriter.toJson(model))));
    }

    @Property(tries = 50, seed = "1")
    void editsKeepTheBalanceAndSurviveAFile(@ForAll long seed) {
        Rng rng = new Rng(seed);
        MetaModel model = Preset.FIG2.model();
        for (int round = 0; round < 4; round++) {
            model = model.withNewCommunity();
            int one = rng.nextInt(model.size());
            int other = rng.nextInt(model.size());
            model = model.withConnectivity(one, other, 3).withShare(one, 0.1 + 0.8 * rng.nextDouble())
                    .withCoupling(one, other, Coupling.drawn(new double[] {1, -2}, new double[] {0.7, 0.3}))
                    .withCommunity(other, new Community("\"<é>\n", PureKind.DIMER, -1, 0.1));
            assertEquals(3, model.connectivity(one, other), 1e-12);
            model = round % 2 == 0 ? model : model.withoutCommunity(one);
        }
        assertEquals(1, IntStream.range(0, model.size()).mapToDouble(model::share).sum(), 1e-12);
        for (int row = 0; row < model.size(); row++) {
            for (int column = 0; column < row; column++) {
                assertEquals(model.share(row) * model.connectivity(row, column),
                        model.share(column) * model.connectivity(column, row), 1e-12);
                assertEquals(model.coupling(row, column), model.coupling(column, row));
            }
        }
        assertRoundTrip(model);
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void presetsSurviveAFile(Preset preset) {
        assertRoundTrip(preset.model());
    }

    @Test
    void filesMayBeTypedLoosely() {
        assertEquals(ModelWriter.toJson(Preset.FIG2.model()), ModelWriter.toJson(ModelReader.parse("\uFEFF// Fig. 2\r\n"
                + "{\"Alpha\": [\"0.5\", 0.5], \"C\": [[2, 1], [1, 2]], \"j\": [[1, 1], [1, -1]], \"t\": 1, "
                + "\"kinds\": [\"None\", \"free\"], \"comment\": \"two groups\"}\r\n")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {
        "[1]|must be a JSON object",
        "{alpha: [1], c: [[1]|not valid JSON near line 1",
        "{version: 2}|has version 2",
        "{alpha: [1], c: 1, J: 1}|has no \"T\"",
        "{alpha: [1], c: 1, J: 1, T: 1, T: 2}|gives \"T\" twice",
        "{alpha: [1], c: 1, J: 1, T: -1}|T must be",
        "{alpha: [1], c: 1, J: 1, T: NaN}|T must be",
        "{alpha: [1], c: 1, J: 1, T: 1, fields: [1]}|unknown entry \"fields\"",
        "{alpha: [1], c: 1, J: 1, T: 1, J0: [1]}|J0[1] is set",
        "{alpha: [1], c: 1, J: 1, T: 1, kinds: [chain]}|has no \"J0\"",
        "{alpha: [1], c: 1, J: 1, T: 1, kinds: [grid]}|kinds[1] must be free",
        "{alpha: [1], c: 1, cJ: 1, T: 1}|not both",
        "{alpha: [1], c: 1, J: {values: [1, 2], probabilities: [1, 1]}, T: 1}|J[1,1]: The probabilities",
        "{alpha: [0.5, 0.6], c: 1, J: 1, T: 1}|add up to 1, not 1.1",
        "{alpha: [1, 0], c: 1, J: 1, T: 1}|alpha[2]",
        "{alpha: [0.5, 0.5], c: [[1, 1], [1]], J: 1, T: 1}|Row 2 of c must be a list of 2",
        "{alpha: [0.5, 0.5], c: [[1, x], [1, 1]], J: 1, T: 1}|c[1,2] must be a number",
        "{alpha: [0.5, 0.5], c: [[1, 1], [1, -1]], J: 1, T: 1}|c[2,2] must be from 0",
        "{alpha: [0.7, 0.3], c: [[1, 1], [1, 1]], J: 1, T: 1}|c[1,2] and c[2,1] are out of balance",
        "{alpha: [0.7, 0.3], cJ: [[1, 1], [1, 1]], T: 1}|cJ[1,2] and cJ[2,1] are out of balance",
        "{alpha: [0.5, 0.5], c: 1, J: [[1, 1], [-1, 1]], T: 1}|J[1,2] is 1 but J[2,1] is -1"})
    void aBadModelNamesItsEntry(String json, String expected) {
        String message = assertThrows(InputException.class, () -> ModelReader.parse(json)).getMessage();
        assertTrue(message.contains(expected), message);
    }
}
