package org.splitlab.dbimport.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;
import org.splitlab.dbimport.validation.Fields;

/** Parses unquoted text by Hive's rules: Hadoop finds the lines, and a field is compared with NULL before it is unescaped. */
final class UnquotedReadBack {
    private static final int NO_BYTE = Integer.MIN_VALUE;

    private final CsvOutput layout;
    private final Fields fields;
    private final byte[] nullText;
    private final int escape;

    UnquotedReadBack(UnquotedOutput output, Fields fields) {
        this.fields = fields;
        layout = output.layout();
        nullText = layout.nullText().getBytes(UTF_8);
        escape = output.escape() == null ? NO_BYTE : output.escape();
    }

    void read(InputStream in) throws IOException {
        LineReader lines = new LineReader(in);
        Text line = new Text();
        if (layout.header()) {
            lines.readLine(line);
        }
        while (lines.readLine(line) > 0) {
            readRow(line.getBytes(), line.getLength());
        }
    }

    private void readRow(byte[] line, int length) {
        int start = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || line[at] == layout.delimiter()) {
                fields.add(
                        Arrays.equals(line, start, at, nullText, 0, nullText.length)
                                ? null
                                : unescape(line, start, at));
                start = at + 1;
            } else if (line[at] == escape && at + 1 < length) {
                at++;
            }
        }
        fields.endRow();
    }

    /** In place, since the text only shrinks. */
    private String unescape(byte[] line, int start, int end) {
        int to = start;
        for (int at = start; at < end; at++) {
            byte next = line[at];
            if (next == escape && at + 1 < end) {
                next = line[++at];
                next = next == 'n' ? (byte) '\n' : next == 'r' ? (byte) '\r' : next;
            }
            line[to++] = next;
        }
        return new String(line, start, to - start, UTF_8);
    }
}
