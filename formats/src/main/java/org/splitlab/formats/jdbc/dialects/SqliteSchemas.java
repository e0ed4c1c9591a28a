package org.splitlab.formats.jdbc.dialects;

import java.io.File;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.connection.Connections;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;

/** All maps read one copy. Without a write-ahead log, a transaction as long as the job would stop every writer. */
final class SqliteSchemas extends SchemaDialect {
    /** A shadow table holds the index of a virtual one. */
    @Override
    public List<String> tables(Session session, String schema) throws SQLException {
        return List.copyOf(session.values(Sql.of("SELECT name FROM pragma_table_list"
                + " WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'")));
    }

    @Override
    public Map<String, String> indexesShowing(Session session, Set<String> tables) throws SQLException {
        SqliteContent content = new SqliteContent(session);
        Map<String, String> indexes = new HashMap<>();
        for (String table : tables) {
            content.showing(table).forEach(index -> indexes.putIfAbsent(index, table));
        }
        return indexes;
    }

    @Override
    public Optional<String> holdSnapshot(Session session) throws SQLException, IOException {
        // A writer that waits for this session's lock would in turn keep the copy from starting.
        session.connection().rollback();
        Configuration conf = session.configuration();
        Optional<File> file = SqliteDialect.file(Connections.url(conf));
        if (file.isPresent()) {
            SqliteDialect.copy(file.get(), conf);
        }
        return file.map(copied -> "copy");
    }
}
