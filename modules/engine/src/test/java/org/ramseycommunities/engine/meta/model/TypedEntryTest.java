package org.ramseycommunities.engine.meta.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ramseycommunities.engine.InputException;

class TypedEntryTest {
    @Test
    void readsNumbersAndWhatACouplingPrints() {
        assertEquals(-0.25, TypedEntry.number(" −1 / 4 ", "h[1]"));
        assertEquals(Coupling.fixed(1e-3), TypedEntry.coupling("1E-3", "J[1,2]"));
        Coupling drawn = Coupling.drawn(new double[] {1, -0.5}, new double[] {0.75, 0.25});
        assertEquals(drawn, TypedEntry.coupling(drawn.toString(), "J[1,2]"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0,5", "NaN", "1d", "1/0", ",", "1 (70%)", "1 (70%), -1", "1 (110%), -1 (-10%)"})
    void aRefusalNamesTheEntry(String text) {
        String message = assertThrows(InputException.class, () -> TypedEntry.coupling(text, "J[1,2]")).getMessage();
        assertTrue(message.contains("J[1,2]"), message);
    }
}
