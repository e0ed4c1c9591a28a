package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** Writes rows as CSV lines, quoted as by PostgreSQL. */
final class CsvWriter implements LineWriter {
    /** To psql, this alone on a line ends the data. */
    private static final byte[] END_OF_DATA = {'\\', '.'};

    private final Utf8Builder out;
    private final ValuePrinter printer;
    private final char delimiter;
    private final byte[] nullText;
    private final boolean[] needsQuotes = new boolean[256];

    /** Whether a number or timestamp can hold the delimiter. It never holds a quote or a line break. */
    private final boolean delimiterInNumbers;

    CsvWriter(CsvOutput csv, Utf8Builder out) {
        this.out = out;
        printer = new ValuePrinter(out);
        delimiter = csv.delimiter();
        delimiterInNumbers = "0123456789-.: BC".indexOf(delimiter) >= 0;
        nullText = csv.nullText().getBytes(UTF_8);
        for (char special : new char[] {delimiter, '"', '\n', '\r'}) {
            needsQuotes[special] = true;
        }
    }

    @Override
    public void writeRow(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value == null) {
                out.append(nullText);
            } else {
                int start = out.length();
                printer.print(value);
                quoteIfNeeded(value, start, values.length == 1);
            }
            out.append(i + 1 < values.length ? delimiter : '\n');
        }
    }

    /** Puts the field that begins at {@code start} in quotes, if it could be read as anything but itself. */
    private void quoteIfNeeded(Object value, int start, boolean onlyField) {
        boolean number = value instanceof Long || value instanceof BigDecimal || value instanceof LocalDateTime;
        if (((!number || delimiterInNumbers) && out.holdsAny(needsQuotes, start))
                || out.endsAs(nullText, start)
                || (onlyField && out.endsAs(END_OF_DATA, start))) {
            String field = new String(out.cutFrom(start), UTF_8);
            out.append('"').append(field.replace("\"", "\"\"")).append('"');
        }
    }
}
