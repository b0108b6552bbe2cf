package org.ramseycommunities.statistics;

import org.gephi.statistics.spi.StatisticsBuilder;
import org.gephi.statistics.spi.StatisticsUI;
import org.openide.util.lookup.ServiceProvider;
import org.openide.util.lookup.ServiceProviders;
import org.ramseycommunities.engine.detect.Detectors;

/** Gephi's adapter for {@link Detectors#COMMUNICATION}. */
public final class CommunicationStatistics extends DetectorStatistics {
    public CommunicationStatistics() {
        super(Detectors.COMMUNICATION);
    }

    /** Registers it. */
    @ServiceProviders({
        @ServiceProvider(service = StatisticsBuilder.class),
        @ServiceProvider(service = StatisticsUI.class)})
    public static final class Entry extends DetectorEntry {
        public Entry() {
            super(CommunicationStatistics::new);
        }
    }
}
