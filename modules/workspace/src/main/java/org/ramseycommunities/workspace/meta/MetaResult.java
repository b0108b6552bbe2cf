package org.ramseycommunities.workspace.meta;

import java.awt.Color;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Settings;
import org.ramseycommunities.engine.meta.Analysis;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.engine.meta.MetaNetwork;
import org.ramseycommunities.engine.meta.Susceptibility;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;

/** All that is shown of a meta-network at one temperature. Immutable. */
public final class MetaResult {
    /** Stands for a community where none is selected. */
    public static final int NONE = -1;
    /** A link is drawn if it is among so many strongest of one of its ends. */
    public static final int LINKS_PER_COMMUNITY = 3;
    /** The figures that every front end shows, in their order. */
    public static final List<Figure> HEADLINE =
            List.of(Figure.Q, Figure.Q_INFINITY_PLUS, Figure.Q_INFINITY, Figure.Q_INFINITY_BASELINE);

    private final MetaSource source;
    private final Analysis analysis;
    private final double[] modularityByLength;
    private final List<Susceptibility.Link> links;
    private final Color[] colours;

    private MetaResult(MetaSource source, Analysis analysis, double[] modularityByLength,
            List<Susceptibility.Link> links, Color[] colours) {
        this.source = source;
        this.analysis = analysis;
        this.modularityByLength = modularityByLength;
        this.links = links;
        this.colours = colours;
    }

    /** Analyses under {@link MetaNetwork#PARAMETERS}, with Q_h up to {@code maxLength}. */
    public static MetaResult of(MetaSource source, Settings settings, int maxLength, Run run) {
        Analysis analysis = source.analyse(settings, run.step(0, 0.95));
        return new MetaResult(source, analysis, source.network().modularityByLength(analysis, maxLength, run.silent()),
                analysis.susceptibility().map(chi -> chi.strongestLinks(LINKS_PER_COMMUNITY)).orElse(List.of()),
                source.colours());
    }

    /** The same figures in the colours that the graph has now. It is this result if they have not changed. */
    public MetaResult recoloured() {
        Color[] now = source.colours();
        return Arrays.equals(now, colours) ? this : new MetaResult(source, analysis, modularityByLength, links, now);
    }

    public MetaSource source() {
        return source;
    }

    public Analysis analysis() {
        return analysis;
    }

    /** Empty where the analysis's first remark says why. */
    public Optional<Susceptibility> susceptibility() {
        return analysis.susceptibility();
    }

    /** Q_h at index h - 1. Empty below the critical temperature. */
    public double[] modularityByLength() {
        return modularityByLength.clone();
    }

    /** The links that are drawn, strongest first. */
    public List<Susceptibility.Link> links() {
        return links;
    }

    public int count() {
        return colours.length;
    }

    public CommunityName name(int community) {
        return new CommunityName(community, source.communities().value(community), colours[community]);
    }

    /** Those of {@link #HEADLINE} that are defined. */
    public Map<Figure, Double> figures() {
        Map<Figure, Double> figures = new LinkedHashMap<>();
        if (source.network().edgeCount() > 0) {
            figures.put(Figure.Q, source.network().modularity());
        }
        susceptibility().ifPresent(chi -> {
            figures.put(Figure.Q_INFINITY_PLUS, chi.qInfinityPlus());
            figures.put(Figure.Q_INFINITY, chi.qInfinity());
            figures.put(Figure.Q_INFINITY_BASELINE, chi.qInfinityBaseline());
        });
        return figures;
    }

    /** The standard error of a figure that was sampled. */
    public Optional<Double> error(Figure figure) {
        return susceptibility().filter(Susceptibility::hasErrors).map(chi -> Map.of(Figure.Q_INFINITY,
                chi.qInfinityError(), Figure.Q_INFINITY_PLUS, chi.qInfinityPlusError()).get(figure));
    }

    /** Such as "0.412", "0.412 ± 0.003" or "undefined". */
    public String text(Figure figure) {
        Double value = figures().get(figure);
        int decimals = error(figure).filter(error -> error < 0.001).isPresent() ? 4 : 3;
        return value == null ? "undefined" : Numbers.fixed(value, decimals)
                + error(figure).map(error -> " ± " + Numbers.fixed(error, decimals)).orElse("");
    }

    /** Chi, or a refusal with the reason why there is none. */
    Susceptibility chi() {
        return susceptibility().orElseThrow(() -> new InputException(analysis.remarks().get(0)));
    }

    Places places(Run run) {
        chi();
        return source.places(links, run);
    }
}
