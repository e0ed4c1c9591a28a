package org.splitlab.formats.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The tables that a database has, for the message about one that it hasn't. */
final class Catalog {
    /** In PostgreSQL's, ODBC's and H2's codes: no such table, or no such schema. */
    private static final Set<String> MISSING = Set.of("42P01", "3F000", "42S02", "42S03", "42S04", "90079");

    private static final Set<String> SYSTEM =
            Set.of("information_schema", "pg_catalog", "performance_schema", "mysql", "sys");

    private Catalog() {}

    static boolean isMissingTable(SQLException failure) {
        return MISSING.contains(SqlFailures.state(failure));
    }

    /** Every table and view, as a user would have to type it. */
    static List<String> tables(Session session) throws SQLException {
        Connection connection = session.connection();
        DatabaseMetaData database = connection.getMetaData();
        boolean inSchemas = database.supportsSchemasInDataManipulation();
        String home = inSchemas ? connection.getSchema() : connection.getCatalog();
        List<String> names = new ArrayList<>();
        try (ResultSet tables = database.getTables(null, null, "%", null)) {
            while (tables.next()) {
                String owner = Objects.toString(tables.getString(inSchemas ? "TABLE_SCHEM" : "TABLE_CAT"), "");
                if (String.valueOf(tables.getString("TABLE_TYPE")).matches(".*(TABLE|VIEW)")
                        && !SYSTEM.contains(owner.toLowerCase(Locale.ROOT))) {
                    String name = session.names().show(tables.getString("TABLE_NAME"));
                    names.add(owner.equals(home) ? name : session.names().show(owner) + "." + name);
                }
            }
        }
        return names;
    }
}
