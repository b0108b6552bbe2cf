package org.ramseycommunities.cli.files;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.ramseycommunities.files.TextTable;
import org.ramseycommunities.workspace.export.SpreadsheetText;

/** Writes rows that a spreadsheet, Gephi and {@link TextTable} all read as they were meant. */
public final class TableWriter {
    private final Writer writer;
    private final char separator;
    private final CSVFormat format;
    private final StringBuilder line = new StringBuilder();

    public TableWriter(Writer writer, char separator) {
        this.writer = writer;
        this.separator = separator;
        format = CSVFormat.DEFAULT.builder().setDelimiter(separator).build();
    }

    /** A null cell is empty. */
    public void row(List<?> cells) throws IOException {
        line.setLength(0);
        for (int column = 0; column < cells.size(); column++) {
            if (column > 0) {
                line.append(separator);
            }
            Object cell = cells.get(column);
            if (cell instanceof Integer) {
                line.append((int) cell);
            } else if (cell != null) {
                format.print(SpreadsheetText.guard(cell.toString()), line, true);
            }
        }
        writer.append(line.append('\n'));
    }
}
