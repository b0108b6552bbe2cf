package org.ramseycommunities.engine.assess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

class AgreementTest {
    /** Runs of nodes of one length against runs of another with blurred ends. */
    @ParameterizedTest
    @CsvSource({
        "10, 3, 4, 7, 0.14464165239728244, 0.07407407407407407",
        "100, 7, 20, 7, 0.5973142923987698, 0.3466728174374351",
        "1000, 30, 45, 7, 0.8246586488301106, 0.6124634738843332",
        "1000, 500, 3, 7, 0.15908554653317958, 0.005119337563005568",
        "20000, 100, 170, 7, 0.8725890266892742, 0.5910178439259146",
        "50, 50, 7, 7, 0.0, 0.0",
        "50, 1, 5, 7, 1.491170654477049e-14, 0.0",
        "50, 1, 50, 1, 0.0, 0.0",
        "50, 50, 50, 1, 1.0, 1.0",
        "50, 1, 1, 1, 1.0, 1.0",
        "9, 2, 9, 1, 0.0, 0.0"})
    void equalsScikitLearn(int nodes, int length, int otherLength, int blur, double ami, double ari) {
        Agreement agreement = new Agreement(
                Partition.of(IntStream.range(0, nodes).map(node -> node / length).toArray()),
                Partition.of(IntStream.range(0, nodes).map(node -> (node + node * node % blur) / otherLength)
                        .toArray()),
                Run.seeded(1));
        assertEquals(ami, agreement.ami(), 1e-9);
        assertEquals(ari, agreement.ari(), 1e-9);
    }

    @Test
    void linesUpMatchingGroups() {
        Partition known = Partition.of(new int[] {0, 0, 0, 0, 1, 1, 1, 2, 2});
        Partition found = Partition.of(new int[] {0, 0, 0, 1, 1, 1, 1, 2, 2});
        Contingency table = new Agreement(known, found, Run.seeded(1)).contingency();
        for (Contingency.Cell cell : table.cells().subList(0, 3)) {
            int place = IntStream.range(0, 3).filter(i -> table.rowOrder()[i] == cell.row()).sum();
            assertEquals(cell.column(), table.columnOrder()[place]);
        }
        assertEquals(9, table.cells().stream().mapToInt(Contingency.Cell::count).sum());
    }
}
