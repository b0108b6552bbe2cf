package org.ramseycommunities.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.graph.EdgeRules;

class SnapshotTest {
    @Test
    void numbersComeFirstInNumericOrder() {
        Sketch sketch = new Sketch();
        List.of("b", "10", "1.2.3", "9", "-3", "A", "2.5", "09", "-").forEach(sketch::node);
        Snapshot snapshot = sketch.snapshot();
        assertEquals(List.of("-3", "2.5", "09", "9", "10", "-", "1.2.3", "A", "b"),
                IntStream.range(0, snapshot.nodeCount()).mapToObj(snapshot::id).collect(Collectors.toList()));
    }

    @Test
    void edgesKeepTheirEndsWeightAndDirection() {
        Sketch sketch = new Sketch();
        sketch.arc("z", "a").setWeight(2.5);
        Snapshot snapshot = sketch.snapshot();
        assertEquals("\"z\" to \"a\"", snapshot.edges().describe(0));
        assertEquals(2.5, snapshot.edges().weight(0));
        assertTrue(snapshot.edges().isDirected(0));
    }

    @Test
    void hiddenAndDeletedNodesAreLeftOutAndTheLockIsReleased() {
        Sketch sketch = Sketch.barbell();
        sketch.graph().removeNode(sketch.node(0));
        Snapshot snapshot = sketch.hide(9, 10).snapshot();
        assertEquals(18, snapshot.nodeCount());
        assertEquals(28 + 45, snapshot.edges().size());
        assertEquals(List.of("A filter hid 1 node and 9 edges, which took no part."), snapshot.notes());
        assertEquals(0, sketch.graph().getLock().getReadHoldCount());
    }

    @Test
    void anEmptiedWeightIsRefusedByName() {
        Sketch sketch = new Sketch();
        sketch.link("a", "b").removeAttribute("weight");
        InputException refusal =
                assertThrows(InputException.class, () -> EdgeRules.SIMPLE.apply(sketch.snapshot().edges()));
        assertTrue(refusal.getMessage().contains("\"a\" to \"b\""), refusal.getMessage());
    }
}
