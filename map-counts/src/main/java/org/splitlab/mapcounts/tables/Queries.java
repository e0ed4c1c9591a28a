package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.splitting.ResolvedSelection;
import org.splitlab.formats.jdbc.splitting.SelectionLookup;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.mapcounts.OutputDigest;

/** The selected rows, on a connection of their own: one format's failed statement must not spoil another's. */
public final class Queries implements AutoCloseable {
    static final Sql ALL_ROWS = Sql.of("");

    private final Session session;
    private final ResolvedSelection source;
    private final @Nullable String where;

    Queries(Configuration conf) throws IOException, SQLException {
        session = Session.open(conf);
        try {
            Selection selection = Selection.from(conf);
            source = SelectionLookup.find(session, selection);
            where = selection.where();
        } catch (IOException | SQLException | RuntimeException e) {
            session.close();
            throw e;
        }
    }

    ResolvedSelection source() {
        return source;
    }

    public List<String> key() throws IOException, SQLException {
        return source.key().stream().map(Column::sql).toList();
    }

    /** The text of a query that has no parameters. */
    public String select(String list, Sql condition) {
        return source.select(list, condition).toString();
    }

    public String columns() {
        return String.join(", ", source.columns().stream().map(Column::sql).toList());
    }

    /** The whole selection, by a query that shares no code with the splits' queries. */
    OutputDigest everything() throws SQLException {
        OutputDigest digest = new OutputDigest();
        addRows(
                Sql.of("SELECT " + columns() + " FROM " + source.from() + (where == null ? "" : " WHERE " + where)),
                digest);
        return digest;
    }

    void addRows(String list, Sql condition, OutputDigest digest) throws SQLException {
        addRows(source.select(list, condition), digest);
    }

    private void addRows(Sql query, OutputDigest digest) throws SQLException {
        try (ResultSet row = session.query(query)) {
            while (row.next()) {
                digest.add(HashedRow.hash(row), 1);
            }
        }
    }

    long count(Sql condition) throws SQLException {
        return number(source.select("COUNT(*)", condition));
    }

    boolean keyHasDuplicates() throws IOException, SQLException {
        String tied = select("1 AS one", ALL_ROWS) + " GROUP BY " + String.join(", ", key()) + " HAVING COUNT(*) > 1";
        return number(Sql.of("SELECT COUNT(*) FROM (" + tied + ") tied")) > 0;
    }

    /** The smallest and the largest value of a column, as text. */
    List<String> bounds(String column) throws SQLException {
        try (ResultSet result = session.query(Sql.of(boundsQuery(column)))) {
            result.next();
            return List.of(String.valueOf(result.getString(1)), String.valueOf(result.getString(2)));
        }
    }

    String boundsQuery(String column) {
        return select("MIN(" + column + "), MAX(" + column + ")", ALL_ROWS);
    }

    private long number(Sql query) throws SQLException {
        try (ResultSet result = session.query(query)) {
            result.next();
            return result.getLong(1);
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
