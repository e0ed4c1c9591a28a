package org.splitlab.dbimport.csv;

import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.RowBatch;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.splitting.RowHash;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Rows as CSV lines. PostgreSQL writes those itself, so its values are never converted. */
final class CsvBatch extends RowBatch {
    private final Utf8Builder lines = new Utf8Builder();

    /** Where each line ends. A line has at least one byte. */
    private final int[] ends = new int[FULL_BYTES];

    @SuppressWarnings("NullAway.Init") // Set by configure.
    private CsvWriter writer;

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

    @Override
    protected void configure(Configuration conf) {
        writer = new CsvWriter(CsvOutput.from(conf), lines);
    }

    @Override
    protected Optional<RowSupply> start(Session session, Sql query) throws SQLException {
        CsvOutput csv = CsvOutput.from(session.configuration());
        return session.dialect()
                .bulkReadCsv(session, query, csv.delimiter(), csv.nullText())
                .map(cursor -> supplyFrom(
                        cursor, line -> ends[rows()] = lines.append(line).length()));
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
