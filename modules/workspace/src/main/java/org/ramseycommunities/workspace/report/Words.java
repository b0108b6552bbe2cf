package org.ramseycommunities.workspace.report;

import org.ramseycommunities.workspace.Numbers;

/** Names and titles as reports print them. */
public final class Words {
    private Words() {
    }

    public static String quoted(String title) {
        return "“" + title + "”";
    }

    /** Cut to at most so many characters. */
    static String brief(String name, int most) {
        return name.codePointCount(0, name.length()) <= most ? name
                : name.substring(0, name.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** A sentence and a space if there are more than {@code most}; else nothing. */
    static String largest(int most, int count) {
        return count > most ? "The " + most + " largest of " + Numbers.whole(count) + ". " : "";
    }

    static String upperFirst(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
