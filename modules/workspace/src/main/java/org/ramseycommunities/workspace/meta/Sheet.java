package org.ramseycommunities.workspace.meta;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.ramseycommunities.engine.run.Run;
import org.ramseycommunities.workspace.Numbers;
import org.ramseycommunities.workspace.export.SpreadsheetText;

/** A table for a window, a report or a CSV file. Cells are computed when they are read, and may be null. */
public final class Sheet {
    private static final CSVFormat CSV = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').build();

    private final int rowCount;
    private final List<String> titles = new ArrayList<>();
    private final List<Class<?>> types = new ArrayList<>();
    private final List<IntFunction<?>> columns = new ArrayList<>();

    public Sheet(int rowCount) {
        this.rowCount = rowCount;
    }

    /** A cell as people read it: three or four significant digits, and a dash for none. */
    public static String text(Object cell) {
        if (cell instanceof Double) {
            double size = Math.abs((Double) cell);
            if (size == 0) {
                return "0";
            }
            return size < 1e-3 || size >= 1e7 ? String.format(Locale.ROOT, "%.2e", cell)
                    : Numbers.fixed((Double) cell, Math.max(0, 3 - (int) Math.floor(Math.log10(size))));
        }
        return cell == null ? "–" : cell instanceof Integer ? Numbers.whole((Integer) cell) : cell.toString();
    }

    /** Adds a column. */
    public <T> Sheet with(String title, Class<T> type, IntFunction<T> cells) {
        titles.add(title);
        types.add(type);
        columns.add(cells);
        return this;
    }

    public int rowCount() {
        return rowCount;
    }

    public List<String> titles() {
        return List.copyOf(titles);
    }

    public Class<?> type(int column) {
        return types.get(column);
    }

    public Object cell(int row, int column) {
        return columns.get(column).apply(row);
    }

    /** A row as people read it. */
    public List<String> texts(int row) {
        return columns.stream().map(column -> text(column.apply(row))).collect(Collectors.toList());
    }

    /** Writes a header and every row, with numbers in full. */
    public void writeCsv(Writer writer, Run run) throws IOException {
        CSVPrinter printer = new CSVPrinter(writer, CSV);
        printer.printRecord(titles.stream().map(Sheet::inert).toArray());
        for (int row = 0; row < rowCount; row++) {
            run.progress((double) row / rowCount);
            for (IntFunction<?> column : columns) {
                printer.print(inert(column.apply(row)));
            }
            printer.println();
        }
        printer.flush();
    }

    private static Object inert(Object cell) {
        return cell == null || cell instanceof Number ? cell : SpreadsheetText.guard(cell.toString());
    }
}
