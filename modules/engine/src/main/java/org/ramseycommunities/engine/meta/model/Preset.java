package org.ramseycommunities.engine.meta.model;

import java.util.Locale;

/** Models to start from: those of the paper's figures, and one that makes clear communities. */
public enum Preset {
    FIG2("Fig. 2: two communities, linked", "{alpha: [0.5, 0.5], c: [[2, 1], [1, 2]], J: [[1, 1], [1, -1]], T: 1}"),
    FIG2_APART("Fig. 2: two communities, apart",
            "{alpha: [0.5, 0.5], c: [[2, 0], [0, 2]], J: [[1, 1], [1, -1]], T: 1}"),
    FIG3("Fig. 3: three rival communities", "{alpha: [0.333333, 0.333333, 0.333333], "
            + "cJ: [[3, -0.5, -0.5], [-0.5, 3, -0.5], [-0.5, -0.5, 3]], T: 1}"),
    RINGS("Four rings with shortcuts", "{alpha: [0.25, 0.25, 0.25, 0.25], c: [[4, 0.2, 0.2, 0.2], "
            + "[0.2, 4, 0.2, 0.2], [0.2, 0.2, 4, 0.2], [0.2, 0.2, 0.2, 4]], J: 1, kinds: chain, J0: 1, T: 8}");

    private final String label;
    private final String json;

    Preset(String label, String json) {
        this.label = label;
        this.json = json;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String label() {
        return label;
    }

    public MetaModel model() {
        return ModelReader.parse(json);
    }
}
