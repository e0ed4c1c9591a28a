package org.splitlab.formats.jdbc.dialects;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.settings.SettingSource;

/** H2, as a file, in memory or behind its server. */
final class H2Dialect extends Dialect {
    /** H2's own isolation level, under which a lazy query sees all indexes of a table in one state. */
    private static final int SNAPSHOT_ISOLATION = 6;

    /** H2 looks each value up in a cache that all threads share, which costs a scan a tenth of its time. */
    private static final String NO_OBJECT_CACHE = "-Dh2.objectCache=false";

    private static final String FILE_LOCKED = "90020";
    private static final String CONNECTION_BROKEN = "90067";
    private static final Set<String> CLOSED = Set.of(CONNECTION_BROKEN, "90028", "90098", "90121");

    @Override
    public boolean accepts(String url) {
        return url.startsWith(H2Url.PREFIX);
    }

    @Override
    public void prepareJob(String url, Configuration conf) throws IOException {
        new H2Url(url).prepareJob(conf);
        String options = ObjectUtils.firstNonNull(
                conf.getRaw(MRJobConfig.MAP_JAVA_OPTS), conf.getRaw("mapred.child.java.opts"), "");
        if (!JobSettings.isLocalMode(conf) && !options.contains(NO_OBJECT_CACHE)) {
            if (SettingSource.of(conf, MRJobConfig.MAP_JAVA_OPTS).isGivenForThisRun()) {
                conf.set(MRJobConfig.MAP_JAVA_OPTS, NO_OBJECT_CACHE + " " + options);
            } else {
                // An option of the user's own would rule an uber job out.
                SettingSource.setAsDefault(conf, MRJobConfig.MAP_JAVA_OPTS, NO_OBJECT_CACHE + " " + options);
            }
        }
    }

    @Override
    public SchemaDialect schemas() {
        return new H2Schemas();
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        String readOnlyUrl = new H2Url(url).forReading(conf);
        try {
            Connection connection = driver.connect(readOnlyUrl, properties);
            if (readOnlyUrl.endsWith(H2Url.READ_ONLY)
                    && !url.toUpperCase(Locale.ROOT).contains(";CACHE_SIZE=")) {
                shrinkPageCache(connection);
            }
            return connection;
        } catch (SQLException e) {
            throw switch (SqlFailures.state(e)) {
                case FILE_LOCKED ->
                    new SQLException(
                            "the file is locked by another program. Close that program, or"
                                    + " connect through an H2 server (jdbc:h2:tcp://...).",
                            e);
                case CONNECTION_BROKEN -> new SQLException(e.getMessage(), "08001", e);
                default -> e;
            };
        }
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
    public void beginTransaction(Session session) throws SQLException {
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

    /** Only an administrator sees other sessions. */
    @Override
    public Set<String> writingTransactions(Session session, Sql query) throws SQLException {
        return session.values(Sql.of("SELECT SESSION_ID FROM INFORMATION_SCHEMA.SESSIONS WHERE CONTAINS_UNCOMMITTED"));
    }

    @Override
    public boolean isConnectionLost(SQLException failure) {
        return super.isConnectionLost(failure) || CLOSED.contains(SqlFailures.state(failure));
    }

    @Override
    public String commentSyntax() {
        return super.commentSyntax() + "|//[^\\r\\n]*+";
    }

    @Override
    public String stringSyntax() {
        return super.stringSyntax() + "|\\$\\$.*?\\$\\$";
    }

    /** The tree counts uncommitted rows too, of which a file that is only read has none. */
    @Override
    public List<Long> keysAt(Session session, String from, Column key, long[] offsets) throws SQLException {
        try {
            return session.connection().isReadOnly()
                    ? H2Tree.keysAt(session.connection(), from, key.name(), offsets)
                    : List.of();
        } catch (LinkageError anotherVersionOfH2) {
            return List.of();
        }
    }

    @Override
    public Sql sampleCondition(Session session, double share) throws SQLException {
        session.execute("CALL RAND(1)");
        return Sql.of("RAND() < " + share);
    }

    @Override
    public List<String> declaredColumns(Session session, List<String> table) throws SQLException {
        Sql schema = table.size() > 1 ? Sql.of(Bound.ofText(table.get(table.size() - 2))) : Sql.of("SCHEMA()");
        return List.copyOf(
                session.values(Sql.of("SELECT COLUMN_NAME FROM INFORMATION_SCHEMA.COLUMNS WHERE TABLE_NAME = ")
                        .plus(Sql.of(Bound.ofText(table.get(table.size() - 1))))
                        .plus(" AND TABLE_SCHEMA = ")
                        .plus(schema)
                        .plus(" ORDER BY ORDINAL_POSITION")));
    }

    /** H2 can't read these back from their text. */
    @Override
    public Optional<String> sortExpression(Session session, Column column) {
        boolean nested =
                column.type() == Types.ARRAY || column.typeName().matches("(?s)(row|json|java_object|geometry).*");
        return nested ? Optional.empty() : Optional.of(column.sql());
    }

    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        return column.typeName().equals("decfloat")
                ? new ColumnMapping(column.withDigits(0, 0), ValueType.DECIMAL)
                        .readBy(ValueReaders.parsing(ValueParsers::decimal))
                : super.toColumnMapping(session, column);
    }

    /** H2 converts a text to the type of the column that it is compared with, NaN and time zones included. */
    @Override
    public int boundType(Column column) {
        return column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
    }
}
