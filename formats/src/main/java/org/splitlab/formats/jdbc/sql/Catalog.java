package org.splitlab.formats.jdbc.sql;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.connection.SqlFailures;

/** What JDBC's metadata says of a database's tables. */
public final class Catalog {
    /** In PostgreSQL's, ODBC's and H2's codes: no such table, or no such schema. */
    private static final Set<String> MISSING = Set.of("42P01", "3F000", "42S02", "42S03", "42S04", "90079");

    private static final Set<String> SYSTEM =
            Set.of("information_schema", "pg_catalog", "performance_schema", "mysql", "sys");

    /** A table's name as JDBC's metadata takes it. */
    private record Address(
            @Nullable String catalog, @Nullable String schema, String name) {
        static Address of(Session session, List<String> table) throws SQLException {
            Connection connection = session.connection();
            String owner = table.size() > 1 ? table.get(table.size() - 2) : null;
            String name = table.get(table.size() - 1);
            return connection.getMetaData().supportsSchemasInDataManipulation()
                    ? new Address(
                            table.size() > 2 ? table.get(0) : null,
                            owner == null ? connection.getSchema() : owner,
                            name)
                    : new Address(owner == null ? connection.getCatalog() : owner, null, name);
        }
    }

    private Catalog() {}

    public static boolean isMissingTable(SQLException failure) {
        return MISSING.contains(SqlFailures.state(failure));
    }

    /** The names of the primary key's columns, in its order. */
    public static List<String> primaryKey(Session session, List<String> table) throws SQLException {
        Address address = Address.of(session, table);
        Map<Integer, String> columns = new TreeMap<>();
        try (ResultSet key = session.connection()
                .getMetaData()
                .getPrimaryKeys(address.catalog(), address.schema(), address.name())) {
            while (key.next()) {
                columns.put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME"));
            }
        }
        return List.copyOf(columns.values());
    }

    /** Such as TABLE or VIEW; empty if there is none of this name. */
    public static String type(Session session, List<String> table) throws SQLException {
        Address address = Address.of(session, table);
        try (ResultSet tables = session.connection()
                .getMetaData()
                .getTables(address.catalog(), address.schema(), address.name(), null)) {
            // The name was taken for a pattern, so others may match it too.
            while (tables.next()) {
                if (address.name().equals(tables.getString("TABLE_NAME"))) {
                    return String.valueOf(tables.getString("TABLE_TYPE"));
                }
            }
        }
        return "";
    }

    /** Where a database has no schemas, its catalogs stand for them. Empty if there is none. */
    static String currentSchema(Session session) throws SQLException {
        Connection connection = session.connection();
        return Objects.toString(
                connection.getMetaData().supportsSchemasInDataManipulation()
                        ? connection.getSchema()
                        : connection.getCatalog(),
                "");
    }

    /** All but the system's own. */
    static List<String> schemas(Session session) throws SQLException {
        DatabaseMetaData database = session.connection().getMetaData();
        List<String> names = new ArrayList<>();
        try (ResultSet schemas =
                database.supportsSchemasInDataManipulation() ? database.getSchemas() : database.getCatalogs()) {
            while (schemas.next()) {
                names.add(schemas.getString(1));
            }
        }
        names.removeIf(name -> SYSTEM.contains(name.toLowerCase(Locale.ROOT)));
        return names;
    }

    static List<String> baseTables(Session session, String schema) throws SQLException {
        DatabaseMetaData database = session.connection().getMetaData();
        boolean inSchemas = database.supportsSchemasInDataManipulation();
        List<String> names = new ArrayList<>();
        // The schema's name would be taken for a pattern.
        try (ResultSet tables =
                database.getTables(inSchemas ? session.connection().getCatalog() : schema, null, "%", null)) {
            while (tables.next()) {
                String owner = inSchemas ? Objects.toString(tables.getString("TABLE_SCHEM"), "") : schema;
                String name = tables.getString("TABLE_NAME");
                if (owner.equals(schema)
                        && String.valueOf(tables.getString("TABLE_TYPE")).matches("(BASE )?TABLE")) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    /** Every table and view, as a user would have to type it. */
    public static List<String> tables(Session session) throws SQLException {
        DatabaseMetaData database = session.connection().getMetaData();
        boolean inSchemas = database.supportsSchemasInDataManipulation();
        String current = currentSchema(session);
        List<String> names = new ArrayList<>();
        try (ResultSet tables = database.getTables(null, null, "%", null)) {
            while (tables.next()) {
                String owner = Objects.toString(tables.getString(inSchemas ? "TABLE_SCHEM" : "TABLE_CAT"), "");
                if (String.valueOf(tables.getString("TABLE_TYPE")).matches(".*(TABLE|VIEW)")
                        && !SYSTEM.contains(owner.toLowerCase(Locale.ROOT))) {
                    String name = session.names().show(tables.getString("TABLE_NAME"));
                    names.add(
                            owner.isEmpty() || owner.equals(current)
                                    ? name
                                    : session.names().show(owner) + "." + name);
                }
            }
        }
        return names;
    }
}
