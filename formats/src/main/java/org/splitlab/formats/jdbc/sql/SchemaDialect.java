package org.splitlab.formats.jdbc.sql;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.splitlab.formats.jdbc.Dialect;

/**
 * The part of a {@link Dialect} that lists the tables of a schema, and reads them all from one state. The defaults are
 * plain JDBC, and promise no snapshot.
 */
public class SchemaDialect {
    /** The names of the tables that hold the schema's rows, each row once. Views and system tables are left out. */
    public List<String> tables(Session session, String schema) throws SQLException {
        return Catalog.baseTables(session, schema);
    }

    /** Those of the tables that must be read with {@code ONLY}, since others among them inherit from them. */
    public Set<String> parents(Session session, String schema) throws SQLException {
        return Set.of();
    }

    /** Before {@link #holdSnapshot}: keeps the table after FROM from being truncated or rewritten, but not from writes. */
    public void lock(Session session, String from) throws SQLException {}

    /**
     * Hides later writes to every table while this session stays open.
     *
     * @return a name by which other sessions join the snapshot; empty if the database can't share one
     */
    public Optional<String> holdSnapshot(Session session) throws SQLException, IOException {
        return Optional.empty();
    }

    /** Whether one transaction sees all tables in one state, and blocks no writer. */
    public boolean hasTransactionSnapshots() {
        return false;
    }

    /** Runs before a session reads the first of many tables. */
    public void beginTables(Session session) throws SQLException {}

    /** Frees the locks on the tables that have been read, and keeps the snapshot. */
    public void releaseTables(Session session) throws SQLException {}

    /** By table, a value that changes only with a write to it. It may miss writes, and lack tables. */
    public Map<String, String> lastWrites(Session session, String schema) throws SQLException {
        return Map.of();
    }

    /** A value that changes with every commit to any table. It may also change for other reasons. */
    public Optional<String> commitCounter(Session session) throws SQLException {
        return Optional.empty();
    }
}
