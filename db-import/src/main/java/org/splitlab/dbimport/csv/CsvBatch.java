package org.splitlab.dbimport.csv;

import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Rows as CSV lines. PostgreSQL writes those itself, so its values are never converted. */
final class CsvBatch extends LineBatch {
    @Override
    LineWriter newWriter(Configuration conf, Utf8Builder out) {
        return new CsvWriter(CsvOutput.from(conf), out);
    }

    @Override
    protected Optional<RowSupply> start(Session session, Sql query) throws SQLException {
        CsvOutput csv = CsvOutput.from(session.configuration());
        return session.dialect()
                .bulkReadCsv(session, query, csv.delimiter(), csv.nullText())
                .map(cursor -> supplyFrom(cursor, this::addLine));
    }
}
