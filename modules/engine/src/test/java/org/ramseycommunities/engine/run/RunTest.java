package org.ramseycommunities.engine.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.ramseycommunities.engine.InputException;

class RunTest {
    @Test
    void tasksGetTheirOwnStreamsWhateverTheThreads() {
        Run.Task<Long> draw = (index, run) -> run.newRng().nextLong();
        List<Long> drawn = Run.seeded(5).map(100, draw);
        assertEquals(drawn, new Run(5, 4, Monitor.NONE).map(100, draw));
        assertEquals(100, new HashSet<>(drawn).size());
    }

    @Test
    @Timeout(30)
    void theFirstFailureStopsTheOtherTasksAndIsTheOneThrown() {
        Run.Task<Void> task = (index, run) -> {
            while (index == 0) {
                run.checkCancelled();
            }
            throw new InputException("bad");
        };
        assertThrows(InputException.class, () -> new Run(1, 2, Monitor.NONE).map(2, task));
    }
}
