package org.ramseycommunities.generators;

import org.gephi.io.generator.spi.Generator;
import org.openide.util.lookup.ServiceProvider;
import org.ramseycommunities.engine.generate.Models;

/** Gephi's adapter for each of the {@link Models}, in their order. */
public final class Generators {
    private Generators() {
    }

    /** Registers {@link Models#LS}. */
    @ServiceProvider(service = Generator.class, position = 1010)
    public static final class LocalSearch extends ModelGenerator {
        public LocalSearch() {
            super(Models.LS);
        }
    }

    /** Registers {@link Models#DS}. */
    @ServiceProvider(service = Generator.class, position = 1020)
    public static final class DuplicationSplit extends ModelGenerator {
        public DuplicationSplit() {
            super(Models.DS);
        }
    }

    /** Registers {@link Models#WS}. */
    @ServiceProvider(service = Generator.class, position = 1030)
    public static final class WattsStrogatz extends ModelGenerator {
        public WattsStrogatz() {
            super(Models.WS);
        }
    }

    /** Registers {@link Models#BA}. */
    @ServiceProvider(service = Generator.class, position = 1040)
    public static final class BarabasiAlbert extends ModelGenerator {
        public BarabasiAlbert() {
            super(Models.BA);
        }
    }

    /** Registers {@link Models#BB}. */
    @ServiceProvider(service = Generator.class, position = 1050)
    public static final class Bubble extends ModelGenerator {
        public Bubble() {
            super(Models.BB);
        }
    }

    /** Registers {@link Models#BLOCKS}. */
    @ServiceProvider(service = Generator.class, position = 1060)
    public static final class Blocks extends ModelGenerator {
        public Blocks() {
            super(Models.BLOCKS);
        }
    }
}
