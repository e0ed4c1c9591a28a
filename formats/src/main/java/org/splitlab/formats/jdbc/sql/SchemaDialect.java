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

    /** By name, the tables that would repeat the rows of others, or of excluded ones, since those inherit from them. */
    public Map<String, Parent> parents(Session session, Schema schema) throws SQLException {
        return Map.of();
    }

    /** By {@code schema.name} of each partition, the one of {@link #tables} that it is read through. */
    public Map<String, String> partitions(Session session, String schema) throws SQLException {
        return Map.of();
    }

    /** By name, the indexes that pass for tables and show what one of these tables holds, each with that table. */
    public Map<String, String> indexesShowing(Session session, Set<String> tables) throws SQLException {
        return Map.of();
    }

    /** The tables that show other sessions' writes at once, whatever snapshot they are read in. */
    public Set<String> tablesWithoutSnapshots(Session session, String schema) throws SQLException {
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
