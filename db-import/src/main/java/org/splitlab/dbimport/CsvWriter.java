package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReader;

/** Writes the rows of a result as CSV lines, quoted as by PostgreSQL. */
final class CsvWriter {
    /** To psql, this alone on a line ends the data. */
    private static final byte[] END_OF_DATA = {'\\', '.'};

    private final ValueReader[] readers;
    private final Utf8Builder out;
    private final ValuePrinter printer;
    private final char delimiter;
    private final byte[] nullText;
    private final boolean[] isSyntax = new boolean[256];

    CsvWriter(CsvStyle style, List<ColumnMapping> columns, Utf8Builder out) {
        this.out = out;
        printer = new ValuePrinter(out);
        readers = columns.stream().map(ColumnMapping::reader).toArray(ValueReader[]::new);
        delimiter = style.delimiter();
        nullText = style.nullText().getBytes(UTF_8);
        for (char syntax : new char[] {delimiter, '"', '\n', '\r'}) {
            isSyntax[syntax] = true;
        }
    }

    void writeRow(ResultSet row) throws SQLException {
        for (int i = 0; i < readers.length; i++) {
            int start = out.length();
            if (readers[i].read(row, i + 1, printer)) {
                quoteIfNeeded(start);
            } else {
                out.append(nullText);
            }
            endField(i);
        }
    }

    void writeHeader(List<ColumnMapping> columns) {
        for (int i = 0; i < columns.size(); i++) {
            int start = out.length();
            out.append(columns.get(i).column().name());
            quoteIfNeeded(start);
            endField(i);
        }
    }

    private void endField(int column) {
        out.append(column + 1 < readers.length ? delimiter : '\n');
    }

    /** Puts the field that begins at {@code start} in quotes, if it could be read as anything but itself. */
    private void quoteIfNeeded(int start) {
        byte[] bytes = out.array();
        int end = out.length();
        boolean needed = is(nullText, bytes, start, end) || (readers.length == 1 && is(END_OF_DATA, bytes, start, end));
        for (int at = start; at < end; at++) {
            needed |= isSyntax[bytes[at] & 0xff];
        }
        if (needed) {
            String field = new String(bytes, start, end - start, UTF_8);
            out.setLength(start);
            out.append('"').append(field.replace("\"", "\"\"")).append('"');
        }
    }

    private static boolean is(byte[] text, byte[] bytes, int start, int end) {
        return text.length == end - start && Arrays.equals(text, 0, text.length, bytes, start, end);
    }
}
