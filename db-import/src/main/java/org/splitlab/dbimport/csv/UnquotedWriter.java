package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.HiveDelims;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/** Writes rows as the lines of an {@link UnquotedOutput}. */
final class UnquotedWriter implements LineWriter {
    private final Utf8Builder out;
    private final ValuePrinter printer;
    private final List<ColumnMapping> columns;
    private final char delimiter;
    private final byte[] nullText;
    private final @Nullable Character escape;
    private final byte[] replacement;
    private final boolean[] replaced = new boolean[256];
    private final boolean[] escaped = new boolean[256];

    /** Replaced or escaped. */
    private final boolean[] special = new boolean[256];

    UnquotedWriter(UnquotedOutput output, List<ColumnMapping> columns, Utf8Builder out) {
        this.out = out;
        this.columns = columns;
        printer = new ValuePrinter(out);
        delimiter = output.layout().delimiter();
        nullText = output.layout().nullText().getBytes(UTF_8);
        escape = output.escape();
        HiveDelims delims = output.hiveDelims();
        replacement = (delims == null ? "" : delims.replacement()).getBytes(UTF_8);
        mark(replaced, delims == null ? "" : HiveDelims.CHARACTERS);
        mark(escaped, "\n\r" + delimiter + (escape == null ? "" : escape));
    }

    private void mark(boolean[] kind, String characters) {
        characters.chars().forEach(character -> kind[character] = special[character] = true);
    }

    @Override
    public void writeRow(@Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value == null) {
                out.append(nullText);
            } else {
                writeValue(value, i);
            }
            out.append(i + 1 < values.length ? delimiter : '\n');
        }
    }

    private void writeValue(Object value, int column) {
        int start = out.length();
        if (value instanceof byte[] bytes && columns.get(column).type() == ValueType.BINARY) {
            out.append(Base64.getEncoder().encode(bytes));
        } else {
            printer.print(value);
        }
        if (out.holdsAny(special, start)) {
            for (byte next : out.cutFrom(start)) {
                if (replaced[next & 0xff]) {
                    for (byte other : replacement) {
                        writeByte(other, column);
                    }
                } else {
                    writeByte(next, column);
                }
            }
        }
        // Hive unescapes only strings.
        if (out.endsAs(nullText, start)
                && !((value instanceof String || value instanceof Text) && escapeOneMore(start))) {
            throw refuse(
                    column,
                    "a value that would be read as NULL. Choose another " + CsvOutput.NULL_TEXT
                            + (escape == null
                                    ? ", or add " + UnquotedOutput.ESCAPE + "='\\\\' and leave it at \\N."
                                    : ", such as \\N."));
        }
    }

    private void writeByte(byte next, int column) {
        if (!escaped[next & 0xff]) {
            out.append((char) next);
        } else if (escape != null) {
            out.append(escape.charValue()).append(next == '\n' ? 'n' : next == '\r' ? 'r' : (char) next);
        } else {
            throw refuse(
                    column,
                    "the field delimiter, at which Hive would begin the next column. Add " + UnquotedOutput.ESCAPE
                            + "='\\\\', or use " + CsvOutput.DELIMITER + "='\\001'.");
        }
    }

    /** Tells a value from the text for NULL, if it has a character that an escape leaves as it is. */
    private boolean escapeOneMore(int start) {
        for (int at = start; escape != null && at < out.length(); at++) {
            byte next = out.array()[at];
            if (next == escape) {
                at++;
            } else if (next != 'n' && next != 'r') {
                byte[] rest = out.cutFrom(at);
                out.append(escape.charValue()).append(rest);
                return true;
            }
        }
        return false;
    }

    private UncheckedIOException refuse(int column, String what) {
        return new UncheckedIOException(
                new InputException("The column " + columns.get(column).column().name() + " holds " + what));
    }
}
