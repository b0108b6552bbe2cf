package org.ramseycommunities.engine.meta.model;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ramseycommunities.engine.InputException;

/** Reads one entry of a model as a user types it. {@code name} is what a message calls the entry. */
public final class TypedEntry {
    private static final Pattern SHARE_OF_DRAWS = Pattern.compile("([^(]+)\\(([^%]+)%\\s*\\)\\s*");

    private TypedEntry() {
    }

    /** A decimal number, or a fraction such as 1/3. */
    public static double number(String text, String name) {
        String[] parts = text.replace('−', '-').split("/", 2);
        try {
            double value = new BigDecimal(parts[0].strip()).doubleValue();
            return parts.length == 1 ? value : value / new BigDecimal(parts[1].strip()).doubleValue();
        } catch (NumberFormatException refused) {
            throw new InputException(name + " must be a number such as 0.5 or 1/3, not \"" + text.strip() + "\".",
                    refused);
        }
    }

    /** A number, or a distribution as {@link Coupling#toString} writes it. */
    public static Coupling coupling(String text, String name) {
        if (!text.contains("%") && !text.contains(",")) {
            return Coupling.fixed(MetaModel.bounded(number(text, name), name));
        }
        String[] draws = text.split("[,;]");
        double[] values = new double[draws.length];
        double[] probabilities = new double[draws.length];
        for (int i = 0; i < draws.length; i++) {
            Matcher draw = SHARE_OF_DRAWS.matcher(draws[i]);
            if (!draw.matches()) {
                throw new InputException(name + " must be a number such as 0.5, or values with their shares such as "
                        + "1 (70%), -1 (30%), not \"" + text.strip() + "\".");
            }
            values[i] = number(draw.group(1), "A value of " + name);
            probabilities[i] = number(draw.group(2), "A share in " + name) / 100;
        }
        try {
            return Coupling.drawn(values, probabilities);
        } catch (InputException refused) {
            throw new InputException(name + ": " + refused.getMessage(), refused);
        }
    }
}
