package org.ramseycommunities.files;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table's weights, with a decimal point or a decimal comma. Only the whole column tells what 1,234 means. */
final class WeightColumn {
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern NETWORKX_WEIGHT = Pattern.compile("'weight': (?:np\\.\\w+\\()?([^,})]+)");

    private TextTable.Row withPoint;
    private TextTable.Row withComma;
    private boolean markIsDecimal;

    /** The weight among the attributes that NetworkX writes as "{'weight': 2}". */
    static String inDictionary(String attributes) {
        Matcher weight = NETWORKX_WEIGHT.matcher(attributes);
        return weight.find() ? weight.group(1) : "1";
    }

    /** Weights that are negative or not finite pass, since the engine refuses them by their edge. */
    double parse(TextTable.Row row, String cell) {
        if (!TextTable.isNumber(cell)) {
            switch (cell.toLowerCase(Locale.ROOT)) {
                case "nan":
                    return Double.NaN;
                case "inf":
                case "infinity":
                    return Double.POSITIVE_INFINITY;
                default:
                    throw row.fault("the weight \"" + cell + "\" in " + row + " is not a plain number.");
            }
        }
        boolean comma = cell.indexOf(',') >= 0;
        if (comma || cell.indexOf('.') >= 0) {
            withComma = withComma == null && comma ? row : withComma;
            withPoint = withPoint == null && !comma ? row : withPoint;
            markIsDecimal = markIsDecimal || !THOUSANDS.matcher(cell).matches();
        }
        return Double.parseDouble(cell.replace(',', '.'));
    }

    /** Refuses a column whose marks could mean thousands, as a point does where spreadsheets use semicolons. */
    void check(Separator separator) {
        if (withComma != null && withPoint != null) {
            throw withComma.fault("the weight in " + withComma + " has a comma, but that in line " + withPoint.line()
                    + " has a point. Use one decimal mark, and no mark for thousands.");
        }
        if (withComma != null && !markIsDecimal) {
            throw withComma.fault("the comma in the weight of " + withComma + " may mark decimals or thousands. "
                    + "Use a decimal point, and no mark for thousands.");
        }
        if (withPoint != null && !markIsDecimal && separator == Separator.SEMICOLON) {
            throw withPoint.fault("the point in the weight of " + withPoint + " may mark decimals or thousands. "
                    + "Use no mark for thousands, or if they are decimals, commas between the cells.");
        }
    }
}
