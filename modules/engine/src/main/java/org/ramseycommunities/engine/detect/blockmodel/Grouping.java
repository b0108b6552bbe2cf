package org.ramseycommunities.engine.detect.blockmodel;

/** Units in groups, and the groups under parents. The flat model is the case of one parent. */
final class Grouping {
    final Labels groups;
    final Labels parents;

    Grouping(Labels groups, Labels parents) {
        this.groups = groups;
        this.parents = parents;
    }

    static Grouping flat(Labels groups) {
        return new Grouping(groups, Labels.allSame(groups.count));
    }

    /** Makes groups of pieces of these groups, each under the parent that it had. */
    Grouping splitInto(Labels pieces) {
        return new Grouping(pieces, groups.over(pieces).then(parents));
    }

    /** The same groups, for clumps of these units. */
    Grouping over(Labels clumps) {
        return new Grouping(groups.over(clumps), parents);
    }

    /** The same groups, for the finer units that {@code clumps} joined into these. */
    Grouping under(Labels clumps) {
        return new Grouping(clumps.then(groups), parents);
    }
}
