package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Locale;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** H2, as a file, in memory or behind its server. */
final class H2Dialect extends Dialect {
    @Override
    Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        // H2 looks each value up in a cache that all threads share. A scan only loses by it, a tenth of its time.
        System.getProperties().putIfAbsent("h2.objectCache", "false");
        String reading = new H2Url(url).forReading(conf);
        Connection connection = driver.connect(reading, properties);
        if (reading.endsWith(H2Url.READ_ONLY) && !url.toUpperCase(Locale.ROOT).contains(";CACHE_SIZE=")) {
            shrinkPageCache(connection);
        }
        return connection;
    }

    /** A scan reads each page once. Pages that stay in the cache only make work for the garbage collector. */
    private static void shrinkPageCache(Connection connection) {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET CACHE_SIZE 2048");
        } catch (SQLException needsAdminRights) {
            // The rows are the same either way.
        }
    }

    @Override
    void begin(Session session, Configuration conf) throws SQLException {
        // Without it, H2 builds a whole result before it returns the first row.
        session.execute("SET LAZY_QUERY_EXECUTION TRUE");
        session.execute("SET TIME ZONE 'UTC'");
    }

    @Override
    Sql sample(Session session, double share) throws SQLException {
        session.execute("CALL RAND(1)");
        return Sql.of("RAND() < " + share);
    }

    /** H2 converts a text to the type of the column that it is compared with, NaN and time zones included. */
    @Override
    int boundType(Column column) {
        return column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
    }
}
