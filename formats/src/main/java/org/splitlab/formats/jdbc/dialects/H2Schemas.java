package org.splitlab.formats.jdbc.dialects;

import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** A file is locked against writers. On a server, each session has a snapshot of its own. */
final class H2Schemas extends SchemaDialect {
    private static final String BASE_TABLES = " FROM INFORMATION_SCHEMA.TABLES"
            + " WHERE TABLE_TYPE = 'BASE TABLE' AND TABLE_SCHEMA <> 'INFORMATION_SCHEMA'";

    @Override
    public Optional<String> holdSnapshot(Session session) throws SQLException {
        return session.dialect().holdSnapshot(session, Sql.EMPTY);
    }

    @Override
    public boolean hasTransactionSnapshots() {
        return true;
    }

    @Override
    public Map<String, String> lastWrites(Session session, String schema) throws SQLException {
        return session.pairs(Sql.of("SELECT TABLE_NAME, LAST_MODIFICATION" + BASE_TABLES + " AND TABLE_SCHEMA = ")
                .plus(Sql.of(Bound.ofText(schema))));
    }

    @Override
    public Optional<String> commitCounter(Session session) throws SQLException {
        return Optional.ofNullable(session.value(Sql.of("SELECT MAX(LAST_MODIFICATION)" + BASE_TABLES)));
    }
}
