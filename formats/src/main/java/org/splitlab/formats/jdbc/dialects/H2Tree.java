package org.splitlab.formats.jdbc.dialects;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.h2.command.Parser;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.db.MVPrimaryIndex;
import org.h2.table.Table;

/**
 * H2 stores rows in a B-tree on their integer key, so OFFSET reads all that it skips. But the tree's nodes count their
 * rows, and so lead straight to the key at an offset. This is a class of its own, so that no other needs H2.
 */
final class H2Tree {
    private H2Tree() {}

    /** Empty if H2 runs in another process, or keeps the rows in another order. */
    static List<Long> keysAt(Connection connection, String from, String key, long[] offsets) throws SQLException {
        if (connection.unwrap(JdbcConnection.class).getSession() instanceof SessionLocal session) {
            Table table = new Parser(session).parseTableName(from);
            if (table.getScanIndex(session) instanceof MVPrimaryIndex rows
                    && rows.getMainIndexColumn() == table.getColumn(key).getColumnId()) {
                return Arrays.stream(offsets)
                        .mapToObj(rows.getMVMap()::getKey)
                        .filter(Objects::nonNull)
                        .toList();
            }
        }
        return List.of();
    }
}
