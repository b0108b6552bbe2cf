package org.ramseycommunities.workspace;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as reports print them, the same in every locale. */
public final class Numbers {
    private Numbers() {
    }

    public static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Such as "1 node" or "1,200 nodes". */
    public static String count(long value, String noun) {
        return whole(value) + " " + noun + (value == 1 ? "" : "s");
    }

    /** Never "-0.00". */
    public static String fixed(double value, int decimals) {
        boolean roundsToZero = Math.abs(value) < 0.5 * Math.pow(10, -decimals);
        return String.format(Locale.ROOT, "%,." + decimals + "f", roundsToZero ? 0 : value);
    }

    /** Three significant digits, or all the whole ones, without trailing zeros. */
    public static String brief(double value) {
        if (!Double.isFinite(value) || Math.abs(value) >= 100) {
            return fixed(value, 0);
        }
        return new BigDecimal(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    /** A share from 0 to 1 as a percentage, with one decimal. */
    public static String percent(double share) {
        return share > 0 && share < 0.0005 ? "under 0.1%" : fixed(100 * share, 1) + "%";
    }
}
