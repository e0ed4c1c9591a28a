package org.splitlab.dbimport;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.CsvLines;

/** The rows of one split, batch by batch. */
final class RowStream {
    private final TaskSession database;
    private final RowBatch batch;
    private final RowBatch.Rows rows;
    private boolean ended;

    private RowStream(TaskSession database, Session session, RangeSplit split) throws SQLException, IOException {
        this.database = database;
        ResolvedSelection source = ResolvedSelection.of(session, split);
        batch = new RowBatch(source.mappings(), UnsplitRead.isUnderWay(session.configuration()));
        Sql query = source.select(
                split, batch.columns().stream().map(ColumnMapping::expression).toList());
        CsvStyle style = CsvStyle.from(session.configuration());
        Optional<CsvLines> written = session.queryAsCsv(query, style.delimiter(), style.nullText());
        rows = written.isPresent()
                ? copy(written.get(), batch.lines())
                : print(session.query(query), new CsvWriter(style, batch.columns(), batch.lines()));
    }

    static RowStream open(TaskSession database, RangeSplit split) throws IOException {
        return database.await(session -> new RowStream(database, session, split));
    }

    /** Refills the batch. There is always a first one, so that a split with no rows still gets its file. */
    boolean next() throws IOException {
        return !ended && database.await(this::refill);
    }

    RowBatch batch() {
        return batch;
    }

    private boolean refill(Session session) throws SQLException, IOException {
        ended = !batch.refill(rows);
        if (ended) {
            session.finishRead();
        }
        return true;
    }

    private static RowBatch.Rows copy(CsvLines written, Utf8Builder lines) {
        return () -> {
            byte[] line = written.next();
            if (line != null) {
                lines.append(line);
            }
            return line != null;
        };
    }

    private static RowBatch.Rows print(ResultSet result, CsvWriter csv) {
        return () -> {
            boolean more = result.next();
            if (more) {
                csv.writeRow(result);
            }
            return more;
        };
    }
}
