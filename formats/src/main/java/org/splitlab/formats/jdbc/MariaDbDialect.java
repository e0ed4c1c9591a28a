package org.splitlab.formats.jdbc;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** MariaDB, and MySQL as far as it is the same. */
final class MariaDbDialect extends Dialect {
    /** The server sorts by a text's first 1,024 bytes only, which may be as few as this many letters. */
    private static final int SORTED_LETTERS = 255;

    @Override
    Connection connect(Driver driver, String url, Properties properties, Configuration conf) throws SQLException {
        // A TINYINT(1) can hold 2, and a YEAR is no date.
        properties.setProperty("tinyInt1isBit", "false");
        properties.setProperty("yearIsDateType", "false");
        return driver.connect(url, properties);
    }

    @Override
    void begin(Session session, Configuration conf) throws SQLException {
        // The server drops a reader that pauses for longer than net_write_timeout.
        session.execute("SET time_zone = '+00:00', net_write_timeout = 3600");
        session.execute("START TRANSACTION READ ONLY");
    }

    /** Rows stream from the socket whatever the number, so a small one costs nothing and suits large values. */
    @Override
    int fetchSize(Connection connection) throws SQLException {
        return connection.getMetaData().getDriverName().startsWith("MySQL") ? Integer.MIN_VALUE : 8;
    }

    @Override
    String rowAt(long offset) {
        return " LIMIT 1 OFFSET " + offset;
    }

    @Override
    Sql sample(Session session, double share) {
        return Sql.of("RAND(1) < " + share);
    }

    /** An ENUM or SET, which the driver calls CHAR, sorts by its number but compares by its text. */
    @Override
    String sortable(Column column) {
        boolean text = column.type() == Types.VARCHAR || column.type() == Types.LONGVARCHAR || column.isBinary();
        boolean isLong = column.precision() > SORTED_LETTERS || column.precision() <= 0;
        return column.type() == Types.CHAR || (text && isLong)
                ? "LEFT(" + column.sql() + ", " + SORTED_LETTERS + ")"
                : column.sql();
    }

    /** The server prints a FLOAT with six digits, and the driver passes dates and times through the JVM's zone. */
    @Override
    String exact(Column column) {
        if (column.typeName().equals("bit")) {
            return "CAST(" + column.sql() + " AS UNSIGNED)";
        }
        return switch (column.type()) {
            case Types.REAL -> "CAST(" + column.sql() + " AS DOUBLE)";
            case Types.DATE, Types.TIME, Types.TIMESTAMP -> "CAST(" + column.sql() + " AS CHAR)";
            default -> column.sql();
        };
    }

    @Override
    int boundType(Column column) {
        if (column.isInteger()
                || column.type() == Types.DECIMAL
                || column.typeName().equals("bit")) {
            return Types.DECIMAL;
        }
        if (column.type() == Types.REAL || column.type() == Types.DOUBLE) {
            return Types.DOUBLE;
        }
        return column.isBinary() ? Types.VARBINARY : Types.VARCHAR;
    }
}
