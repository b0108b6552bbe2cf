package org.ramseycommunities.engine.meta.model;

/** What one community of a {@link MetaModel} has apart from its size and its shortcuts. Immutable. */
public final class Community {
    private final String name;
    private final PureKind kind;
    private final double pureCoupling;
    private final double field;

    public Community(String name, PureKind kind, double pureCoupling, double field) {
        // A name stands in one line of a table or a legend.
        this.name = name.replaceAll("\\p{Cntrl}", " ").strip();
        this.kind = kind;
        this.pureCoupling = MetaModel.bounded(pureCoupling, "J0 of community " + name);
        this.field = MetaModel.bounded(field, "h of community " + name);
    }

    /** Free spins without a field. */
    public static Community named(String name) {
        return new Community(name, PureKind.FREE, 0, 0);
    }

    public String name() {
        return name;
    }

    public PureKind kind() {
        return kind;
    }

    /** J0, the strength of the pure graph's edges; 0 for free spins. */
    public double pureCoupling() {
        return kind == PureKind.FREE ? 0 : pureCoupling;
    }

    /** h, not divided by the temperature. */
    public double field() {
        return field;
    }

    public Community withName(String changed) {
        return new Community(changed, kind, pureCoupling, field);
    }

    public Community withPureGraph(PureKind changedKind, double changedCoupling) {
        return new Community(name, changedKind, changedCoupling, field);
    }

    public Community withField(double changed) {
        return new Community(name, kind, pureCoupling, changed);
    }
}
