package org.splitlab.dbimport.csv;

import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.splitting.RowHash;

/** Rows as lines of text. */
abstract class LineBatch extends RowBatch {
    private final Utf8Builder lines = new Utf8Builder();

    /** Where each line ends. A line has at least one byte. */
    private final int[] ends = new int[FULL_BYTES];

    @SuppressWarnings("NullAway.Init") // Set by configure.
    private LineWriter writer;

    Utf8Builder lines() {
        return lines;
    }

    @Override
    public RecordDigest digest() {
        RecordDigest digest = RecordDigest.EMPTY;
        for (int row = 0; row < rows(); row++) {
            int start = row == 0 ? 0 : ends[row - 1];
            digest = digest.add(RowHash.of(lines.array(), start, ends[row] - start));
        }
        return digest;
    }

    abstract LineWriter newWriter(Configuration conf, Utf8Builder out);

    @Override
    protected void configure(Configuration conf) {
        writer = newWriter(conf, lines);
    }

    /** Adds a row that the database has printed. */
    final void addLine(byte[] line) {
        ends[rows()] = lines.append(line).length();
    }

    @Override
    protected void add(@Nullable Object[] values) {
        writer.writeRow(values);
        ends[rows()] = lines.length();
    }

    @Override
    protected long bytes() {
        return lines.length();
    }

    @Override
    protected void clear() {
        lines.setLength(0);
    }

    @Override
    public String toString() {
        return lines.toString();
    }
}
