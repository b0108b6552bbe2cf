package org.ramseycommunities.engine.detect.blockmodel;

import java.util.List;
import org.ramseycommunities.engine.detect.Objective;
import org.ramseycommunities.engine.detect.Score;
import org.ramseycommunities.engine.graph.Graph;
import org.ramseycommunities.engine.graph.Partition;
import org.ramseycommunities.engine.run.Run;

/** A block model's description length on one graph. */
final class BlockModelObjective implements Objective {
    BlockModelObjective(Graph graph, Variant variant) {
    }

    @Override
    public Score score(Partition partition) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Partition search(Run run) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> remarks(Partition partition) {
        return List.of();
    }
}
