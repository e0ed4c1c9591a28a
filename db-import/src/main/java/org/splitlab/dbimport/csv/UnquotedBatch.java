package org.splitlab.dbimport.csv;

import java.sql.SQLException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Rows as unquoted lines. PostgreSQL's own text format won't do: Hive takes its {@code \t} for a t. */
final class UnquotedBatch extends LineBatch {
    @Override
    LineWriter newWriter(Configuration conf, Utf8Builder out) {
        return new UnquotedWriter(UnquotedOutput.from(conf), columns(), out);
    }

    @Override
    protected Optional<RowSupply> start(Session session, Sql query) throws SQLException {
        return session.dialect().bulkReadValues(session, query, columns()).map(cursor -> supplyFrom(cursor, this::add));
    }
}
