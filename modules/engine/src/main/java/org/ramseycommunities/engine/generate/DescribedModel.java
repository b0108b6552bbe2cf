package org.ramseycommunities.engine.generate;

import java.util.List;
import java.util.Locale;
import org.ramseycommunities.engine.describe.Description;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;

/** What the growth models have in common. */
abstract class DescribedModel extends Description implements Model {
    DescribedModel(String id, String name, String summary, List<Parameter<?>> parameters) {
        super(id, name, summary, parameters);
    }

    @Override
    public String symbol() {
        return id().toUpperCase(Locale.ROOT);
    }

    /** Most models start from one link. */
    @Override
    public int smallestSize(Settings settings) {
        return 2;
    }
}
