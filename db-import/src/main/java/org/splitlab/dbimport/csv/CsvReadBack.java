package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.Text;
import org.splitlab.dbimport.validation.Fields;

/** Parses a CSV file by PostgreSQL's rules: only a field with no quotes can be NULL. */
final class CsvReadBack {
    private static final int BUFFER_BYTES = 64 * 1024;

    private final CsvOutput csv;
    private final Fields rows;
    private final Text field = new Text();
    private boolean inHeader;
    private boolean inQuotes;
    private boolean quoted;
    private byte previous = '\n';

    CsvReadBack(CsvOutput csv, Fields rows) {
        this.csv = csv;
        this.rows = rows;
        inHeader = csv.header();
    }

    void read(InputStream in) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        for (int length; (length = in.read(buffer)) >= 0; ) {
            parse(buffer, length);
        }
        // A truncated line counts as a row with a field missing, and so shows as a difference.
        if (inQuotes || previous != '\n') {
            rows.endRow();
        }
    }

    private void parse(byte[] bytes, int length) {
        int start = 0;
        for (int at = 0; at < length; previous = bytes[at++]) {
            byte next = bytes[at];
            if (next == '"') {
                // The second of two quotes in a quoted field stays.
                boolean literal = !inQuotes && previous == '"';
                field.append(bytes, start, at - start + (literal ? 1 : 0));
                start = at + 1;
                inQuotes = !inQuotes;
                quoted = true;
            } else if (!inQuotes && (next == csv.delimiter() || next == '\n')) {
                field.append(bytes, start, at - start);
                start = at + 1;
                endField(next == '\n');
            }
        }
        field.append(bytes, start, length - start);
    }

    private void endField(boolean lastInRow) {
        if (!inHeader) {
            String text = new String(field.getBytes(), 0, field.getLength(), UTF_8);
            rows.add(!quoted && text.equals(csv.nullText()) ? null : text);
            if (lastInRow) {
                rows.endRow();
            }
        }
        inHeader &= !lastInRow;
        quoted = false;
        field.clear();
    }
}
