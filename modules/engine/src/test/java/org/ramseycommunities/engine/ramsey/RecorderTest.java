package org.ramseycommunities.engine.ramsey;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.detect.Detectors;
import org.ramseycommunities.engine.generate.BarabasiAlbert;
import org.ramseycommunities.engine.generate.Models;
import org.ramseycommunities.engine.run.Run;

class RecorderTest {
    private static final Plan PLAN =
            Plan.of(StudyTest.under(Models.WS, Detectors.MODULARITY), Precision.DEFAULT.upTo(40));

    @Test
    void valuesAreReadAsPeopleTypeThem() {
        assertEquals(List.of("0.1", "0.2", "0.3"), PLAN.sweeping("p", " 0.10, .2 0.3,0.1,").values());
        assertEquals(List.of("1", "2", "3", "7"), PLAN.sweeping("effort", "1..3,7").values());
        Plan offsets = PLAN.sweeping("K", "1, 2;");
        assertEquals(List.of("1,2"), offsets.values());
        assertEquals(offsets.values(), PLAN.sweeping("K", offsets.valuesText()).values());
        assertThrows(InputException.class, () -> PLAN.sweeping("p", " , "));
        assertThrows(InputException.class, () -> PLAN.sweeping("effort", "1..999999999"));
    }

    @Test
    void aSweepsTitleKeepsAParameterThatItsFirstLabelLeavesOut() {
        Experiment attractive = StudyTest.under(Models.BA, Detectors.SBM).with(BarabasiAlbert.ATTRACTIVENESS, "2");
        assertEquals("BA(m=2…5, a=2) under sbm", Plan.of(attractive, Precision.DEFAULT).sweeping("m", "2..5").title());
    }

    @Test
    void findingsTakenDuringASweepAreStoredWithTheirPointsSoFar() {
        List<Findings> moments = new ArrayList<>();
        Recorder recorder = new Recorder(Findings.of(PLAN.sweeping("p", "0.1,0.2")), stage -> { });
        Findings last = recorder.estimate(new Run(0, 1, () -> !moments.add(recorder.findings())), Ledger.NONE);
        Findings midway = moments.stream().filter(moment -> moment.curves(1).size() == 2).findFirst().orElseThrow();

        Findings restored = ResultJson.read(ResultJson.write(midway), Findings.class);
        assertTrue(last.isComplete());
        assertFalse(restored.isComplete());
        assertTrue(restored.estimate(1).isEmpty());
        assertEquals(last.estimate(0).orElseThrow().sentences(), restored.estimate(0).orElseThrow().sentences());
        assertTrue(restored.sweep().orElseThrow().rows().get(0).clustering().isPresent());
        assertEquals(ResultCsv.of(last.curves(1).get(0)), ResultCsv.of(restored.curves(1).get(0)));
    }
}
