package org.splitlab.dbimport;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Builds CSV lines from the rows of a result. */
final class CsvLines {
    private final StringBuilder lines = new StringBuilder();
    private final CsvStyle style;
    private final ColumnMapping.Printer[] printers;
    private final boolean sparesNumbers;

    /** Where the last field that came through {@link #text} begins. */
    private int textStart = -1;

    CsvLines(CsvStyle style, List<ColumnMapping> columns) {
        this.style = style;
        printers = columns.stream().map(ColumnMapping::printer).toArray(ColumnMapping.Printer[]::new);
        sparesNumbers = style.sparesNumbers();
    }

    void addRow(ResultSet row) throws SQLException {
        for (int i = 0; i < printers.length; i++) {
            int start = lines.length();
            if (!printers[i].print(row, i + 1, this)) {
                lines.append(style.nullText());
            } else if (!sparesNumbers && start != textStart) {
                String number = lines.substring(start);
                lines.setLength(start);
                text(number);
            }
            lines.append(i + 1 < printers.length ? style.delimiter() : '\n');
        }
    }

    /** Appends a field that may hold any character. */
    void text(String value) {
        textStart = lines.length();
        style.append(lines, value, printers.length == 1);
    }

    /** Where a field of digits, letters and the signs of dates and times is built in place, with no string of its own. */
    StringBuilder plain() {
        return lines;
    }

    int length() {
        return lines.length();
    }

    /** Hands over the lines so far, and starts anew. */
    String take() {
        String taken = lines.toString();
        lines.setLength(0);
        textStart = -1;
        return taken;
    }
}
