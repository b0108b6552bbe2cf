package org.ramseycommunities.files;

/** Keeps a spreadsheet from running users' text as a formula, by an apostrophe that our readers take off again. */
public final class SpreadsheetText {
    private SpreadsheetText() {
    }

    public static String guard(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && needsGuard(cell.substring(1)) ? cell.substring(1) : cell;
    }

    private static boolean needsGuard(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) == '\'') {
            first++;
        }
        return first < text.length() && "=+-@".indexOf(text.charAt(first)) >= 0 && !TextTable.isNumber(text);
    }
}
