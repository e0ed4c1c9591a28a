package org.splitlab.formats.jdbc.dialects;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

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

    /**
     * The tables that this session has read, whose name stood for other storage when its snapshot was taken. The catalog's
     * rows are those of the snapshot, while its functions tell the present.
     */
    private static final String NEWER_THAN_SNAPSHOT = """
            SELECT relation::regclass
            FROM pg_locks, pg_identify_object_as_address('pg_class'::regclass, relation, 0), pg_class c, pg_namespace n
            WHERE pid = pg_backend_pid() AND relation >= 16384 AND relkind IN ('r', 'p', 'm', 'v')
              AND n.oid = relnamespace AND nspname = object_names[1]::name AND relname = object_names[2]::name
              AND (c.oid <> relation OR relfilenode <> pg_relation_filenode(relation))""";

    /** A write holds this lock until its transaction ends. So does a vacuum, but only on the indexes. */
    private static final String WRITERS_OF_LOCKED_TABLES = """
            SELECT writer.virtualtransaction
            FROM pg_locks mine JOIN pg_locks writer USING (database, relation) JOIN pg_class c ON c.oid = relation
            WHERE mine.pid = pg_backend_pid() AND writer.mode = 'RowExclusiveLock' AND writer.granted
              AND relation >= 16384 AND relkind IN ('r', 'p')""";

    private PostgresSession() {}

    /**
     * With no snapshot to join, the transaction is READ COMMITTED. Each statement then takes its snapshot after its
     * locks, and so sees the rows of a reload that it had to wait for.
     */
    static void begin(Session session) throws SQLException {
        Optional<String> snapshot = session.snapshot();
        Duration wait = snapshot.isPresent() && session.configuration().get(JdbcSettings.LOCK_TIMEOUT) == null
                ? WAIT_BEHIND_HOLDER
                : Session.lockTimeout(session.configuration());
        List<String> settings = new ArrayList<>(SETTINGS);
        settings.add("lock_timeout = " + wait.toMillis());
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
            // The server then ends the query of a map that was killed. Only Linux is sure to support it.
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
        return exportSnapshot(session);
    }

    static String exportSnapshot(Session session) throws SQLException {
        return session.value(Sql.of("SELECT pg_export_snapshot()"));
    }

    static Set<String> writingTransactions(Session session, Sql query) throws SQLException {
        session.value(Sql.of("EXPLAIN ").plus(query));
        return session.values(Sql.of(WRITERS_OF_LOCKED_TABLES));
    }

    /** Planning doesn't lock a table that only a function reads, and no lock keeps a schema from being renamed. */
    static void checkRead(Session session) throws SQLException, InputException {
        if (session.snapshot().isPresent()) {
            try (ResultSet table = session.query(Sql.of(NEWER_THAN_SNAPSHOT))) {
                if (table.next()) {
                    throw new InputException(
                            "The table " + table.getString(1) + " was truncated, rewritten or replaced"
                                    + " after the job's snapshot was taken, so its rows would be lost or mixed. Run the job again.");
                }
            }
        }
    }
}
