package org.ramseycommunities.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.ramseycommunities.workspace.export.SpreadsheetText;

/** What stands between a table's cells. Earlier ones are less likely to be part of a cell. */
enum Separator {
    TAB('\t'), SEMICOLON(';'), COMMA(','), BAR('|'), SPACE(' ');

    /** Rows whose commas are not separators: "a b 0,5", and NetworkX's "a b {'weight': 2, 'day': 1}". */
    private static final Pattern SPACED_WITH_COMMAS = Pattern.compile("[^\\s,]+ +[^\\s,]+ +(\\d+,\\d+|\\{.*})\\s*");

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** The first separator that divides most of the lines. */
    static Separator of(List<String> lines) {
        for (Separator separator : values()) {
            long divided = lines.stream().filter(line -> {
                List<String> cells = separator.split(line);
                return cells != null && cells.size() > 1
                        && !(separator == COMMA && SPACED_WITH_COMMAS.matcher(line).matches());
            }).count();
            if (2 * divided > lines.size()) {
                return separator;
            }
        }
        return lines.stream().anyMatch(line -> line.contains(",")) ? COMMA : SPACE;
    }

    /** The stripped cells, without empty ones at the end; null if the quotes do not pair up. */
    List<String> split(String line) {
        String text = this == SPACE ? line.replace('\t', ' ') : line;
        List<String> cells = new ArrayList<>(4);
        if (text.indexOf('"') < 0) {
            // Several times as fast as the parser, on the lines of nearly every large file.
            int start = 0;
            for (int end = text.indexOf(character); end >= 0; end = text.indexOf(character, start)) {
                add(cells, text.substring(start, end));
                start = end + 1;
            }
            add(cells, text.substring(start));
        } else {
            CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(character)
                    .setIgnoreSurroundingSpaces(this != SPACE && this != TAB).build();
            try (CSVParser parser = CSVParser.parse(text, format)) {
                parser.getRecords().get(0).forEach(cell -> add(cells, cell));
            } catch (IOException | UncheckedIOException unpaired) {
                return null;
            }
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    private void add(List<String> cells, String cell) {
        if (this != SPACE || !cell.isEmpty()) {
            cells.add(SpreadsheetText.unguard(strip(cell)));
        }
    }

    /** Also strips the no-break spaces that come with text pasted from a web page. */
    private static String strip(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isSpace(cell.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || character == '\u00A0';
    }
}
