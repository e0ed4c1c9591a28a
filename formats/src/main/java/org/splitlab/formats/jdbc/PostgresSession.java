package org.splitlab.formats.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.splitlab.formats.InputException;

/** The transactions of {@link PostgresDialect}: their settings, their locks and the snapshot that they share. */
final class PostgresSession {
    private static final List<String> SETTINGS = List.of(
            "TimeZone = 'UTC'",
            "IntervalStyle = postgres",
            "bytea_output = hex",
            "extra_float_digits = 3",
            // Compiling a plain scan costs more than it saves.
            "jit = off",
            // A sample should not depend on where another session's scan happens to be.
            "synchronize_seqscans = off",
            // These guard interactive use, and a large table takes longer than either.
            "statement_timeout = 0",
            "idle_in_transaction_session_timeout = 0");

    /**
     * The snapshot's holder has the locks already. So a map can wait only behind a command that in turn waits for the
     * holder, and the application's reads queue behind that command too.
     */
    private static final Duration WAIT_BEHIND_HOLDER = Duration.ofSeconds(10);

    /** The tables that this session has read, and that were rewritten or replaced after its snapshot was taken. */
    private static final String NEWER_THAN_SNAPSHOT = """
            SELECT relation::regclass FROM pg_locks LEFT JOIN pg_class c ON c.oid = relation
            WHERE pid = pg_backend_pid() AND relation >= 16384 AND CASE
              WHEN c.oid IS NULL THEN pg_get_indexdef(relation) IS NULL AND pg_get_partition_constraintdef(relation) IS NULL
              ELSE relkind IN ('r', 'm') AND relfilenode <> pg_relation_filenode(relation) END""";

    private PostgresSession() {}

    /**
     * With no snapshot to join, the transaction is READ COMMITTED. Each statement then takes its snapshot after its
     * locks, and so sees the rows of a reload that it had to wait for.
     */
    static void begin(Session session) throws SQLException {
        Optional<String> snapshot = session.snapshot();
        Duration wait = JdbcSettings.lockTimeout(session.configuration());
        List<String> settings = new ArrayList<>(SETTINGS);
        settings.add("lock_timeout = "
                + (snapshot.isPresent() ? Collections.min(List.of(wait, WAIT_BEHIND_HOLDER)) : wait).toMillis());
        // When it is off, a query that a policy would filter fails.
        settings.add("row_security = " + session.configuration().getBoolean(JdbcSettings.ROW_SECURITY, false));
        int version = session.connection().getMetaData().getDatabaseMajorVersion();
        if (version >= 17) {
            settings.add("transaction_timeout = 0");
        }
        String commands =
                "SET TRANSACTION ISOLATION LEVEL " + (snapshot.isPresent() ? "REPEATABLE READ" : "READ COMMITTED")
                        + ", READ ONLY; SET LOCAL " + String.join("; SET LOCAL ", settings)
                        + snapshot.map(name -> "; SET TRANSACTION SNAPSHOT '" + name + "'")
                                .orElse("");
        if (version >= 14) {
            // The server then ends the query of a map that died with no time to cancel it. Other systems may refuse
            // this.
            commands += "; SELECT set_config('client_connection_check_interval', '1s', true)"
                    + " WHERE version() LIKE '%linux%'";
        }
        session.execute(commands);
    }

    /**
     * Locks first and takes the snapshot after, since TRUNCATE and a rewriting ALTER TABLE leave a table empty to every
     * earlier snapshot. Planning a query locks each table and partition that it reads.
     */
    static String holdSnapshot(Session session, Sql query) throws SQLException {
        session.value(Sql.of("EXPLAIN ").plus(query));
        return session.value(Sql.of("SELECT pg_export_snapshot()"));
    }

    /** A table that only a function reads isn't locked by planning, so it can be reloaded under the snapshot. */
    static void checkRead(Session session) throws SQLException, InputException {
        if (session.snapshot().isPresent()) {
            try (ResultSet table = session.query(Sql.of(NEWER_THAN_SNAPSHOT))) {
                if (table.next()) {
                    throw new InputException("The table " + table.getString(1) + " was truncated, rewritten or replaced"
                            + " after the job's snapshot was taken, which hides its rows. Run the job again.");
                }
            }
        }
    }
}
