package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configuration;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.RangeSplit;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.Session;
import org.splitlab.formats.jdbc.Source;
import org.splitlab.formats.jdbc.Sql;
import org.splitlab.formats.jdbc.SqlFailures;

/** The rows of one split, batch by batch, on a connection of their own. */
final class RowStream implements Closeable {
    private final Session session;
    private final RowBatch batch;
    private final Filler filler;
    private boolean ended;

    @FunctionalInterface
    private interface Filler {
        /** Returns false once the last row is in the batch. */
        boolean fill(RowBatch batch) throws SQLException;
    }

    RowStream(Configuration conf, RangeSplit split) throws IOException {
        session = Database.connect(conf);
        try {
            Source source = Source.find(session, Selection.from(conf));
            batch = new RowBatch(ColumnMapping.of(source, session));
            Sql query = source.select(split, session::exact);
            CsvStyle style = CsvStyle.from(conf);
            filler = session.isPostgres()
                    ? copy(session, query, style)
                    : fetch(session.query(query), new CsvLines(style, batch.columns()));
        } catch (SQLException e) {
            session.close();
            throw SqlFailures.onRead(e);
        } catch (IOException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    /** Refills the batch. There is always a first one, so that a split whose rows were all deleted still gets its file. */
    boolean next() throws IOException {
        if (ended) {
            return false;
        }
        batch.clear();
        try {
            ended = !filler.fill(batch);
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
        return true;
    }

    RowBatch batch() {
        return batch;
    }

    /** PostgreSQL writes the lines itself, and sends them one at a time however large they are. */
    private static Filler copy(Session session, Sql query, CsvStyle style) throws SQLException {
        PGConnection postgres = session.connection().unwrap(PGConnection.class);
        CopyOut copy = postgres.getCopyAPI()
                .copyOut("COPY (" + session.prepare(query) + ") TO STDOUT (FORMAT csv, DELIMITER '"
                        + postgres.escapeLiteral(String.valueOf(style.delimiter())) + "', NULL '"
                        + postgres.escapeLiteral(style.nullText()) + "')");
        return batch -> {
            while (batch.lines().getLength() < RowBatch.FULL) {
                byte[] line = copy.readFromCopy();
                if (line == null) {
                    return false;
                }
                batch.add(line, 1);
            }
            return true;
        };
    }

    private static Filler fetch(ResultSet result, CsvLines lines) {
        return batch -> {
            int rows = 0;
            for (; lines.length() < RowBatch.FULL && result.next(); rows++) {
                lines.addRow(result);
            }
            boolean full = lines.length() >= RowBatch.FULL;
            batch.add(lines.take().getBytes(UTF_8), rows);
            return full;
        };
    }

    @Override
    public void close() {
        session.close();
    }
}
