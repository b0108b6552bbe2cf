package org.ramseycommunities.workspace.meta;

import java.awt.Color;

/** A community as a table's cell or a drawing's label. Numbers sort by value, and before text. */
public final class CommunityName implements Comparable<CommunityName> {
    private final int community;
    private final Object value;
    private final Color colour;

    CommunityName(int community, Object value, Color colour) {
        this.community = community;
        this.value = value;
        this.colour = colour;
    }

    public int community() {
        return community;
    }

    public Color colour() {
        return colour;
    }

    /** The label on one line, cut to at most so many characters. */
    public String brief(int most) {
        String text = toString().replaceAll("\\p{Cntrl}", " ");
        return text.codePointCount(0, text.length()) <= most ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    @Override
    public int compareTo(CommunityName other) {
        int byValue = Double.compare(number(), other.number());
        return byValue != 0 ? byValue : toString().compareToIgnoreCase(other.toString());
    }

    @Override
    public String toString() {
        return value.toString();
    }

    private double number() {
        return value instanceof Number ? ((Number) value).doubleValue() : Double.POSITIVE_INFINITY;
    }
}
