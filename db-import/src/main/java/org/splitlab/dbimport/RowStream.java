package org.splitlab.dbimport;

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
    private final RowBatch.Rows rows;
    private boolean ended;

    RowStream(Configuration conf, RangeSplit split) throws IOException {
        session = Database.connect(conf);
        try {
            Source source = Source.find(session, Selection.from(conf));
            batch = new RowBatch(ColumnMapping.of(source, session));
            Sql query = source.select(split, session::exact);
            CsvStyle style = CsvStyle.from(conf);
            rows = session.isPostgres()
                    ? copy(session, query, style)
                    : fetch(session.query(query), new CsvWriter(style, batch.columns()));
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

        try {
            ended = !batch.refill(rows);
        } catch (SQLException e) {
            throw SqlFailures.onRead(e);
        }
        return true;
    }

    RowBatch batch() {
        return batch;
    }

    /** PostgreSQL writes the lines itself, and sends them one at a time however large they are. */
    private static RowBatch.Rows copy(Session session, Sql query, CsvStyle style) throws SQLException {
        PGConnection postgres = session.connection().unwrap(PGConnection.class);
        CopyOut copy = postgres.getCopyAPI()
                .copyOut("COPY (" + session.prepare(query) + ") TO STDOUT (FORMAT csv, DELIMITER '"
                        + postgres.escapeLiteral(String.valueOf(style.delimiter())) + "', NULL '"
                        + postgres.escapeLiteral(style.nullText()) + "')");
        return lines -> {
            byte[] line = copy.readFromCopy();
            if (line != null) {
                lines.append(line);
            }
            return line != null;
        };
    }

    private static RowBatch.Rows fetch(ResultSet result, CsvWriter csv) {
        return lines -> {
            boolean more = result.next();
            if (more) {
                csv.writeRow(result, lines);
            }
            return more;
        };
    }

    @Override
    public void close() {
        session.close();
    }
}
