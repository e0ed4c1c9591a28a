package org.splitlab.formats.jdbc;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** PostgreSQL, where all maps can share one snapshot. */
final class PostgresDialect extends Dialect {
    private static final String SETTINGS = String.join(
            "; SET LOCAL ",
            "SET LOCAL TimeZone = 'UTC'",
            "IntervalStyle = postgres",
            "bytea_output = hex",
            "extra_float_digits = 3",
            // Compiling a plain scan costs more than it saves.
            "jit = off",
            // A sample should not depend on where another session's scan happens to be.
            "synchronize_seqscans = off",
            "idle_in_transaction_session_timeout = 0",
            // An ALTER TABLE that waits for the snapshot's holder would hold up later maps for ever.
            "lock_timeout = '2min'");

    @Override
    Connection connect(Driver driver, String url, Properties properties, Configuration conf) throws SQLException {
        properties.setProperty("ApplicationName", "splitlab");
        properties.setProperty("tcpKeepAlive", "true");
        Connection connection = driver.connect(url, properties);
        connection.setReadOnly(true);
        return connection;
    }

    @Override
    void begin(Session session, Configuration conf) throws SQLException {
        session.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; " + SETTINGS
                + Snapshot.name(conf)
                        .map(name -> "; SET TRANSACTION SNAPSHOT '" + name + "'")
                        .orElse(""));
    }

    @Override
    Optional<String> exportSnapshot(Session session) throws SQLException {
        return Optional.of(session.value(Sql.of("SELECT pg_export_snapshot()")));
    }

    /**
     * Binds the parameters to settings of the transaction, which the text then reads. That way it can also run inside
     * COPY, which takes no parameters, and may hold the user's {@code ?} operators.
     */
    @Override
    String prepare(Session session, Sql query) throws SQLException {
        List<Bound> bounds = query.parameters();
        for (int i = 0; i < bounds.size(); i++) {
            try (PreparedStatement set =
                    session.connection().prepareStatement("SELECT set_config('splitlab.bound" + i + "', ?, true)")) {
                set.setString(1, bounds.get(i).text());
                set.execute();
            }
        }
        // As a subquery, each is worked out once and not for every row.
        return query.text(i -> "(SELECT current_setting('splitlab.bound" + i + "')::"
                + bounds.get(i).typeName() + ")");
    }

    @Override
    List<Bound> parameters(Sql query) {
        return List.of();
    }

    @Override
    Sql sample(Session session, double share) throws SQLException {
        session.execute("SELECT setseed(0)");
        return Sql.of("random() < " + share + "::float8");
    }

    @Override
    boolean comparesRows() {
        return true;
    }

    @Override
    int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : Types.VARCHAR;
    }

    /** With -1 the name carries no length: a cast to plain {@code character} would keep one letter. */
    @Override
    String boundTypeName(Session session, String expression, String from) throws SQLException {
        return session.value(
                Sql.of("SELECT format_type(pg_typeof((SELECT " + expression + " FROM " + from + " LIMIT 0)), -1)"));
    }

    @Override
    List<String> primaryKey(Session session, List<String> table) throws SQLException {
        Bound name = new Bound(session.names().quote(table), Types.VARCHAR, "regclass");
        Sql query = Sql.of(
                        "SELECT attname FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)"
                                + " WHERE contype = 'p' AND conrelid = ")
                .plus(Sql.of(name))
                .plus(" ORDER BY array_position(conkey, attnum)");
        List<String> columns = new ArrayList<>();
        try (ResultSet key = session.query(query)) {
            while (key.next()) {
                columns.add(key.getString(1));
            }
        }
        return columns;
    }
}
