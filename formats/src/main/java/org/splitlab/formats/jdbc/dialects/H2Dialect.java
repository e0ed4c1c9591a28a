package org.splitlab.formats.jdbc.dialects;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** H2, as a file, in memory or behind its server. */
public final class H2Dialect extends Dialect {
    /** H2's own isolation level, under which a lazy query sees all indexes of a table in one state. */
    private static final int SNAPSHOT_ISOLATION = 6;

    @Override
    public void prepareJob(String url, Configuration conf) throws IOException {
        new H2Url(url).prepareJob(conf);
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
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
    public void begin(Session session) throws SQLException {
        if (!session.connection().isReadOnly()) {
            session.connection().setTransactionIsolation(SNAPSHOT_ISOLATION);
        }
        // Without it, H2 builds a whole result before it returns the first row.
        session.execute("SET LAZY_QUERY_EXECUTION TRUE");
        session.execute("SET TIME ZONE 'UTC'");
    }

    /** A file that is open for reading is locked against writers. */
    @Override
    public Optional<String> holdSnapshot(Session session, Sql query) throws SQLException {
        return session.connection().isReadOnly() ? Optional.of("locked") : Optional.empty();
    }

    @Override
    public String commentSyntax() {
        return super.commentSyntax() + "|//[^\\r\\n]*+";
    }

    @Override
    public String stringSyntax() {
        return super.stringSyntax() + "|\\$\\$.*?\\$\\$";
    }

    @Override
    public Sql sample(Session session, double share) throws SQLException {
        session.execute("CALL RAND(1)");
        return Sql.of("RAND() < " + share);
    }

    /** H2 can't read these back from their text. */
    @Override
    public Optional<String> sortable(Session session, ResolvedSelection source, Column column) {
        boolean nested =
                column.type() == Types.ARRAY || column.typeName().matches("(?s)(row|json|java_object|geometry).*");
        return nested ? Optional.empty() : Optional.of(column.sql());
    }

    @Override
    public ColumnMapping map(Session session, Column column) {
        return column.typeName().equals("decfloat")
                ? new ColumnMapping(column.withDigits(0, 0), ValueType.DECIMAL, ValueReaders::decimalOrSpecial)
                : super.map(session, column);
    }

    /** H2 converts a text to the type of the column that it is compared with, NaN and time zones included. */
    @Override
    public int boundType(Column column) {
        return column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
    }
}
