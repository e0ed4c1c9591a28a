package org.splitlab.dbimport;

import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.Function;

/** Two functions that the suite fills its tables with, and that SQLite lacks or computes as a REAL. */
final class SqliteFunctions {
    private SqliteFunctions() {}

    static void addTo(Connection connection) throws SQLException {
        Function.create(
                connection,
                "MOD",
                new Function() {
                    @Override
                    protected void xFunc() throws SQLException {
                        result(value_long(0) % value_long(1));
                    }
                },
                2,
                0);
        Function.create(connection, "REPEAT", new Function() {
            @Override
            protected void xFunc() throws SQLException {
                result(value_text(0).repeat(value_int(1)));
            }
        });
    }
}
