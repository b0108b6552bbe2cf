package org.ramseycommunities.generators;

import org.gephi.io.generator.api.GeneratorController;
import org.gephi.io.generator.spi.Generator;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;

/**
 * Stands in front of Gephi's controller, which File > Generate calls, and passes it every generator but ours. That
 * controller opens a workspace even after Cancel, cannot be cancelled while it fills one, and holds the graph twice.
 */
@ServiceProvider(service = GeneratorController.class, position = 100)
public final class DirectGeneratorController implements GeneratorController {
    @Override
    public Generator[] getGenerators() {
        return Lookup.getDefault().lookupAll(Generator.class).toArray(new Generator[0]);
    }

    @Override
    public void generate(Generator generator) {
        if (generator instanceof ModelGenerator) {
            ((ModelGenerator) generator).askAndOpen();
        } else {
            Lookup.getDefault().lookupAll(GeneratorController.class).stream().dropWhile(other -> other != this).skip(1)
                    .findFirst().orElseThrow().generate(generator);
        }
    }
}
