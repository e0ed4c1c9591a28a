package org.splitlab.formats.jdbc.dialects;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Parent;
import org.splitlab.formats.jdbc.sql.Schema;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** All maps join one exported snapshot. */
final class PostgresSchemas extends SchemaDialect {
    @Override
    public List<String> tables(Session session, String schema) throws SQLException {
        return List.copyOf(session.values(listed("relname", schema)));
    }

    @Override
    public Map<String, Parent> parents(Session session, Schema schema) throws SQLException {
        return new PostgresInheritance(session, schema).parents();
    }

    @Override
    public Map<String, String> partitions(Session session, String schema) throws SQLException {
        return session.pairs(Sql.of("SELECT pn.nspname || '.' || p.relname, listed.relname FROM (")
                .plus(listed("t.oid, relname", schema))
                .plus("""
                        ) listed, pg_partition_tree(listed.oid), pg_class p, pg_namespace pn
                        WHERE level > 0 AND p.oid = relid AND pn.oid = p.relnamespace"""));
    }

    /** A partition's rows are read through its parent. */
    private static Sql listed(String columns, String schema) {
        return Sql.of("SELECT " + columns
                        + " FROM pg_class t JOIN pg_namespace n ON n.oid = relnamespace WHERE nspname = ")
                .plus(Sql.of(Bound.ofText(schema).castTo("name")))
                .plus("""
                         AND relkind IN ('r', 'p') AND NOT (relispartition AND EXISTS (
                          SELECT FROM pg_partition_ancestors(t.oid) JOIN pg_class a ON a.oid = relid
                          WHERE a.oid <> t.oid AND a.relnamespace = n.oid))""");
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
