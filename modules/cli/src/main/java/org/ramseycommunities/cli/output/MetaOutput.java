package org.ramseycommunities.cli.output;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ramseycommunities.engine.meta.Analysis;
import org.ramseycommunities.engine.meta.ConnectivityMatrix;
import org.ramseycommunities.engine.meta.Figure;
import org.ramseycommunities.engine.meta.MetaNetwork;
import org.ramseycommunities.engine.meta.ShortcutEffect;
import org.ramseycommunities.engine.meta.Susceptibility;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.meta.MetaResult;
import org.ramseycommunities.workspace.meta.MetaTables;
import org.ramseycommunities.workspace.meta.Sheet;
import org.ramseycommunities.workspace.meta.ShortcutPlan;

/** What {@code meta} prints, for a network or for a bare matrix. */
public final class MetaOutput {
    /** Beyond these, the text shows only the start, and points to the files. */
    private static final int MOST_ROWS = 20;
    private static final int MOST_IN_MATRIX = 12;

    private MetaOutput() {
    }

    /** Rows that are made only if JSON is asked for, since 5,000 of them take 200 MB. */
    private static final class Rows extends AbstractList<double[]> {
        private final int size;
        private final IntFunction<double[]> rows;

        Rows(int size, IntFunction<double[]> rows) {
            this.size = size;
            this.rows = rows;
        }

        @Override
        public double[] get(int row) {
            return rows.apply(row);
        }

        @Override
        public int size() {
            return size;
        }
    }

    public static Result of(MetaResult meta, Optional<ShortcutEffect> effect) {
        Result result = new Result();
        putKeys(result, meta);
        result.line("%s", meta.source().summary()).line("%s", meta.analysis().conditions());
        Stream.concat(meta.analysis().remarks().stream(), meta.source().notes().stream())
                .forEach(sentence -> result.line("%s", sentence));
        result.line("");
        MetaResult.HEADLINE.forEach(figure ->
                result.line("  %-11s  %6s  %s", figure.label(), meta.text(figure), figure.meaning()));
        if (meta.modularityByLength().length > 0) {
            result.line("  %-11s  %s", "Q_h from 1", Arrays.stream(meta.modularityByLength())
                    .mapToObj(value -> String.format(Locale.ROOT, "%6s", Numbers.fixed(value, 3)))
                    .collect(Collectors.joining(" ")));
        }
        addTable(result, "Communities", MetaTables.communities(meta), "communities");
        meta.susceptibility().ifPresent(chi -> addChi(result, meta, chi, "χ", "chi"));
        effect.ifPresent(added -> {
            Map<String, Object> keys = new LinkedHashMap<>();
            keys.put("thresholdShare", added.thresholdShare().orElse(Double.NaN));
            keys.put("susceptibility", added.susceptibility().map(MetaOutput::rows).orElse(null));
            keys.put("summary", added.summary());
            result.put("shortcuts", keys).line("").line("%s", added.summary());
            added.susceptibility().ifPresent(chi ->
                    addChi(result, meta, chi, ShortcutPlan.symbol(meta.analysis()) + " with shortcuts", "shortcuts"));
        });
        return result;
    }

    public static Result of(ConnectivityMatrix matrix, List<String> labels) {
        double qInfinity = matrix.qInfinity().orElse(Double.NaN);
        Result result = new Result().put("labels", labels).put("Q", matrix.modularity()).put("Qinf", qInfinity)
                .put("largestEigenvalue", matrix.largestEigenvalue()).put("E", matrix.communication().orElse(null))
                .put("eInf", matrix.pathShares().orElse(null)).put("remarks", matrix.remarks());
        matrix.remarks().forEach(remark -> result.line("%s", remark));
        result.table(List.of(List.of("Q", Numbers.fixed(matrix.modularity(), 6)),
                List.of("Q∞", matrix.qInfinity().isPresent() ? Numbers.fixed(qInfinity, 6) : "undefined"),
                List.of("Largest eigenvalue", Numbers.fixed(matrix.largestEigenvalue(), 6))));
        if (matrix.size() > MOST_IN_MATRIX) {
            return result.line("").line("--json gives the matrices E and e∞.");
        }
        matrix.communication().ifPresent(rows -> result.table(texts(sheet("E", labels, rows))));
        matrix.pathShares().ifPresent(rows -> result.table(texts(sheet("e∞", labels, rows))));
        return result;
    }

    private static void putKeys(Result result, MetaResult meta) {
        MetaNetwork network = meta.source().network();
        Analysis analysis = meta.analysis();
        Map<Figure, Double> figures = meta.figures();
        Optional<Susceptibility> sampled = meta.susceptibility().filter(Susceptibility::hasErrors);
        result.put("labels", each(meta, network.communities()::label))
                .put("sizes", each(meta, network.communities()::size))
                .put("insideEdges", each(meta, network::insideEdges))
                .put("outsideEdges", each(meta, network::outsideEdges))
                .put("edges", network.edgeCount()).put("leftOut", network.communities().leftOutCount())
                .put("response", analysis.response().id()).put("coupling", analysis.coupling())
                .put("temperature", analysis.temperature())
                .put("criticalTemperature", analysis.criticalTemperature().orElse(Double.NaN))
                .put("Q", figures.get(Figure.Q)).put("Qinf", figures.get(Figure.Q_INFINITY))
                .put("QinfBaseline", figures.get(Figure.Q_INFINITY_BASELINE))
                .put("QinfPlus", figures.get(Figure.Q_INFINITY_PLUS)).put("Qh", meta.modularityByLength())
                .put("susceptibility", meta.susceptibility().map(MetaOutput::rows).orElse(null))
                .put("links", meta.links().stream().map(link -> new TreeMap<>(Map.of("source", link.source(), "target",
                        link.target(), "correlation", link.correlation()))).collect(Collectors.toList()))
                .put("remarks", analysis.remarks()).put("edgeNotes", meta.source().notes());
        sampled.ifPresent(chi -> result.put("QinfError", chi.qInfinityError())
                .put("QinfPlusError", chi.qInfinityPlusError())
                .put("susceptibilityError", new Rows(meta.count(), row -> IntStream.range(0, meta.count())
                        .mapToDouble(other -> chi.chiError(row, other)).toArray())));
    }

    private static void addChi(Result result, MetaResult meta, Susceptibility chi, String title, String table) {
        if (meta.count() <= MOST_IN_MATRIX) {
            addTable(result, title + ": the response of each row to each column", MetaTables.matrix(meta, chi), table);
        } else {
            addTable(result, title + " of the strongest links", MetaTables.links(meta, chi), table);
        }
    }

    private static void addTable(Result result, String title, Sheet sheet, String table) {
        result.line("").line("%s", title).table(texts(sheet));
        if (sheet.rowCount() > MOST_ROWS) {
            result.line("  ... --csv %s=FILE writes them all.", table);
        }
    }

    private static List<List<String>> texts(Sheet sheet) {
        return Stream.concat(Stream.of(sheet.titles()),
                IntStream.range(0, Math.min(MOST_ROWS, sheet.rowCount())).mapToObj(sheet::texts))
                .collect(Collectors.toList());
    }

    private static Sheet sheet(String corner, List<String> labels, double[][] rows) {
        Sheet sheet = new Sheet(rows.length).with(corner, String.class, labels::get);
        IntStream.range(0, rows.length)
                .forEach(column -> sheet.with(labels.get(column), Double.class, row -> rows[row][column]));
        return sheet;
    }

    private static List<double[]> rows(Susceptibility chi) {
        return new Rows(chi.communityCount(), chi::chiRow);
    }

    private static <T> List<T> each(MetaResult meta, IntFunction<T> value) {
        return IntStream.range(0, meta.count()).mapToObj(value).collect(Collectors.toList());
    }
}
