package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/** What differs between databases. This class speaks standard SQL and plain JDBC, for those that we don't know. */
class Dialect {
    static Dialect of(String url) {
        return switch (url.split(":", -1)[1]) {
            case "h2" -> new H2Dialect();
            case "postgresql" -> new PostgresDialect();
            case "mariadb", "mysql" -> new MariaDbDialect();
            default -> new Dialect();
        };
    }

    Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        return driver.connect(url, properties);
    }

    /** Starts the read-only transaction of a connection. */
    void begin(Session session, Configuration conf) throws SQLException {}

    /** A name by which other connections can see what this one sees, for as long as it stays open. */
    Optional<String> exportSnapshot(Session session) throws SQLException {
        return Optional.empty();
    }

    int fetchSize(Connection connection) throws SQLException {
        return 1000;
    }

    /** The query's text with its placeholders. */
    String prepare(Session session, Sql query) throws SQLException {
        return query.text(index -> "?");
    }

    /** The parameters that are left to bind once the query is {@linkplain #prepare prepared}. */
    List<Bound> parameters(Sql query) {
        return query.parameters();
    }

    /** The clause that picks one row of an ordered result. */
    String rowAt(long offset) {
        return " OFFSET " + offset + " ROWS FETCH NEXT 1 ROWS ONLY";
    }

    /** A condition that holds for about this share of the rows, and for the same ones each time. */
    Sql sample(Session session, double share) throws SQLException {
        return Sql.EMPTY;
    }

    /** Whether {@code (a, b) < (1, 2)} is understood, and can use an index. */
    boolean comparesRows() {
        return false;
    }

    /** What to sort and compare for a key that isn't the primary one. Both must give the same order. */
    String sortable(Column column) {
        return column.sql();
    }

    /** What to select so that the driver hands over a column's whole value. */
    String exact(Column column) {
        return column.sql();
    }

    /** How a value of the column is bound, as one of {@link Types}. */
    int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : column.isBinary() ? Types.VARBINARY : column.type();
    }

    /** The type that a bound of this expression is cast to, if it needs one. */
    String boundTypeName(Session session, String expression, String from) throws SQLException {
        return "";
    }

    /** The names of the primary key's columns, in its order. */
    List<String> primaryKey(Session session, List<String> table) throws SQLException {
        Connection connection = session.connection();
        DatabaseMetaData database = connection.getMetaData();
        String owner = table.size() > 1 ? table.get(table.size() - 2) : null;
        String name = table.get(table.size() - 1);
        Map<Integer, String> columns = new TreeMap<>();
        try (ResultSet key = database.supportsSchemasInDataManipulation()
                ? database.getPrimaryKeys(null, owner == null ? connection.getSchema() : owner, name)
                : database.getPrimaryKeys(owner == null ? connection.getCatalog() : owner, null, name)) {
            while (key.next()) {
                columns.put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME"));
            }
        }
        return List.copyOf(columns.values());
    }
}
