package org.splitlab.formats.jdbc.dialects;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** Sessions can share a snapshot only under a lock that stops every writer, so each has its own. */
final class MariaDbSchemas extends SchemaDialect {
    @Override
    public List<String> tables(Session session, String schema) throws SQLException {
        return List.copyOf(session.values(ofTables("table_name", schema)));
    }

    @Override
    public boolean hasTransactionSnapshots() {
        return true;
    }

    /** Only these engines are known to keep earlier versions of rows. */
    @Override
    public Set<String> tablesWithoutSnapshots(Session session, String schema) throws SQLException {
        return session.values(ofTables("table_name", schema).plus(" AND engine NOT IN ('InnoDB', 'ROCKSDB')"));
    }

    /** InnoDB has to be in the transaction before the savepoint, or a rollback to that would end its snapshot. */
    @Override
    public void beginTables(Session session) throws SQLException {
        session.execute("START TRANSACTION READ ONLY, WITH CONSISTENT SNAPSHOT");
        session.execute("SAVEPOINT tables_read");
    }

    /** An ALTER TABLE would wait for a table's metadata lock, and the application behind it. */
    @Override
    public void releaseTables(Session session) throws SQLException {
        session.execute("ROLLBACK TO SAVEPOINT tables_read");
    }

    @Override
    public Map<String, String> lastWrites(Session session, String schema) throws SQLException {
        return session.pairs(ofTables("table_name, update_time", schema).plus(" AND update_time IS NOT NULL"));
    }

    /** InnoDB takes a number from it for each commit that changed a row. MySQL doesn't show it. */
    @Override
    public Optional<String> commitCounter(Session session) throws SQLException {
        return session.pairs(Sql.of("SHOW GLOBAL STATUS LIKE 'Innodb_max_trx_id'")).values().stream()
                .findAny();
    }

    private static Sql ofTables(String columns, String schema) {
        return Sql.of("SELECT " + columns + " FROM information_schema.tables"
                        + " WHERE table_type IN ('BASE TABLE', 'SYSTEM VERSIONED') AND table_schema = ")
                .plus(Sql.of(Bound.ofText(schema)));
    }
}
