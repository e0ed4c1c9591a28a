package org.splitlab.formats.jdbc.dialects;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** All maps join one exported snapshot. */
final class PostgresSchemas extends SchemaDialect {
    private static final String IN_SCHEMA =
            "SELECT relname FROM pg_class t JOIN pg_namespace n ON n.oid = relnamespace WHERE nspname = ";

    /** A partition's rows are read through its parent. */
    @Override
    public List<String> tables(Session session, String schema) throws SQLException {
        return List.copyOf(session.values(inSchema(schema).plus("""
                 AND relkind IN ('r', 'p') AND NOT (relispartition AND EXISTS (
                  SELECT FROM pg_partition_ancestors(t.oid) JOIN pg_class a ON a.oid = relid
                  WHERE a.oid <> t.oid AND a.relnamespace = n.oid))""")));
    }

    /** A table whose children are all in other schemas is read with their rows, or it would seem empty. */
    @Override
    public Set<String> parents(Session session, String schema) throws SQLException {
        return session.values(inSchema(schema).plus("""
                 AND relkind = 'r' AND t.oid IN (
                  SELECT inhparent FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid WHERE c.relnamespace = n.oid)"""));
    }

    private static Sql inSchema(String schema) {
        return Sql.of(IN_SCHEMA).plus(Sql.of(Bound.ofText(schema).castTo("name")));
    }

    @Override
    public void lock(Session session, String from) throws SQLException {
        session.execute("LOCK TABLE " + from + " IN ACCESS SHARE MODE");
    }

    @Override
    public Optional<String> holdSnapshot(Session session) throws SQLException {
        return Optional.of(PostgresSession.exportSnapshot(session));
    }

    @Override
    public void beginTables(Session session) throws SQLException {
        session.execute("SAVEPOINT tables");
    }

    /** A query also locks each index, and all sessions share one lock table of a fixed size. */
    @Override
    public void releaseTables(Session session) throws SQLException {
        session.execute("ROLLBACK TO SAVEPOINT tables");
    }
}
