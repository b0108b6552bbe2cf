package org.ramseycommunities.engine.graph;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class PartitionTest {
    @Test
    void numbersGroupsByFallingSizeThenByFirstNode() {
        assertArrayEquals(new int[] {1, 0, 2, 0, 0, 3}, Partition.of(new int[] {9, 4, 7, 4, 4, 0}).toArray());
    }

    @Test
    void modularityOfTheBarbellIsNewmans() {
        Graph barbell = EdgeRules.SIMPLE.apply(Shapes.barbell()).graph();
        assertEquals(90.0 / 91 - 0.5, new GroupTotals(barbell, Shapes.consecutive(2, 10)).modularity(), 1e-12);
    }

    @Test
    void modularityOfADirectedGraphUsesOutAndInDegrees() {
        EdgeList edges = new EdgeList.Builder(4, 0).arc(0, 1, 1).arc(2, 3, 1).arc(1, 2, 1).build();
        Graph path = new EdgeRules(EdgeRules.Direction.AUTOMATIC, EdgeRules.Weights.IGNORED).apply(edges).graph();
        assertEquals(2.0 / 3 - 4.0 / 9, new GroupTotals(path, Shapes.consecutive(2, 2)).modularity(), 1e-12);
    }
}
