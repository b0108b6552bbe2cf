package org.ramseycommunities.engine.meta;

import java.math.BigDecimal;
import java.math.MathContext;

/** Numbers as the meta-network's sentences quote them, the same in every locale. */
public final class Numbers {
    private Numbers() {
    }

    /** Four significant digits, without trailing zeros. */
    public static String brief(double value) {
        if (!Double.isFinite(value) || Math.abs(value) >= 1e9) {
            return String.valueOf(value);
        }
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(4)).stripTrailingZeros();
        return Math.abs(value) < 1 ? rounded.toString() : rounded.toPlainString();
    }
}
