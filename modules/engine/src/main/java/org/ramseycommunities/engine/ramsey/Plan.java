package org.ramseycommunities.engine.ramsey;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ramseycommunities.engine.InputException;
import org.ramseycommunities.engine.describe.Parameter;
import org.ramseycommunities.engine.describe.Settings;

/** What a user asks to have estimated: one experiment, or one for each value of a parameter. Immutable. */
public final class Plan {
    private static final int MOST_VALUES = 1000;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})\\.\\.(\\d{1,9})");

    private final Experiment base;
    private final Precision precision;
    private final String sweptKey;
    private final List<String> values;

    private Plan(Experiment base, Precision precision, String sweptKey, List<String> values) {
        this.base = base;
        this.precision = precision;
        this.sweptKey = sweptKey;
        this.values = values;
    }

    public static Plan of(Experiment experiment, Precision precision) {
        return new Plan(experiment, precision, null, List.of());
    }

    /**
     * This plan for each value of a parameter of the model or the detector. Commas or spaces separate the values, or
     * semicolons if there are any, as values with commas need. {@code 1..8} stands for those whole numbers.
     */
    public Plan sweeping(String key, String typed) {
        Parameter<?> parameter = base.parameter(key);
        Set<String> distinct = new LinkedHashSet<>();
        Arrays.stream(typed.split(typed.contains(";") ? ";" : "[,\\s]")).map(String::strip)
                .filter(value -> !value.isEmpty()).flatMap(Plan::expand).limit(MOST_VALUES + 1)
                .forEach(value -> distinct.add(Settings.DEFAULTS.withText(parameter, value).text(parameter)));
        if (distinct.isEmpty() || distinct.size() > MOST_VALUES) {
            throw new InputException(String.format(Locale.ROOT, "A sweep of %s needs from 1 to %,d values, such as "
                    + "1,2,3 or 1..8.", key, MOST_VALUES));
        }
        return new Plan(base, precision, key, List.copyOf(distinct));
    }

    /** Refuses at once a largest size that one of the experiments would refuse in its turn. */
    public Plan checked() {
        experiments().forEach(experiment -> experiment.largestSize(precision));
        return this;
    }

    /** The experiment, in which a swept parameter's value means nothing. */
    public Experiment base() {
        return base;
    }

    public Precision precision() {
        return precision;
    }

    public Optional<Parameter<?>> swept() {
        return Optional.ofNullable(sweptKey).map(base::parameter);
    }

    /** The values of the sweep, as their parameter writes them; none without a sweep. */
    public List<String> values() {
        return Collections.unmodifiableList(values);
    }

    /** The values in the form that {@link #sweeping} reads. */
    public String valuesText() {
        boolean compound = values.stream().anyMatch(value -> value.contains(",") || value.contains(" "));
        return compound ? String.join(";", values) + ";" : String.join(",", values);
    }

    public List<Experiment> experiments() {
        return swept().map(parameter -> base.across(parameter, values)).orElse(List.of(base));
    }

    /** Such as {@code LS(d=1) under sbm}, or {@code BB(L=1…8, W=1) under sbm}. */
    public String title() {
        List<String> titles = experiments().stream().map(Experiment::title).collect(Collectors.toList());
        // A label may leave out a parameter that has its usual value, as BA does when a equals m.
        String fullest = Collections.max(titles, Comparator.comparingInt(String::length));
        if (values.size() < 2) {
            return fullest;
        }
        String own = sweptKey + "=" + values.get(titles.indexOf(fullest));
        String range = sweptKey + "=" + values.get(0) + "…" + values.get(values.size() - 1);
        return fullest.contains(own) ? fullest.replace(own, range) : fullest + ", " + range;
    }

    private static Stream<String> expand(String value) {
        Matcher range = RANGE.matcher(value);
        if (!range.matches()) {
            return Stream.of(value);
        }
        int from = Integer.parseInt(range.group(1));
        int to = Integer.parseInt(range.group(2));
        if (from > to) {
            throw new InputException("The range " + value + " must rise.");
        }
        return IntStream.rangeClosed(from, Math.min(to, from + MOST_VALUES)).mapToObj(String::valueOf);
    }
}
