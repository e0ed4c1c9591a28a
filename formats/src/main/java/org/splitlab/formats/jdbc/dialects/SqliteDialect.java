package org.splitlab.formats.jdbc.dialects;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.JobSettings;

/** SQLite, where a value's type is its own, whatever its column was declared as. */
final class SqliteDialect extends Dialect {
    private static final String PREFIX = "jdbc:sqlite:";
    private static final String CACHED_COPY = "splitlab-sqlite.db";

    /** {@code SQLITE_OPEN_READONLY} and {@code SQLITE_OPEN_URI}. */
    private static final int READ_ONLY = 0x01 | 0x40;

    private static final char REPLACEMENT = '\uFFFD';

    @Override
    public boolean accepts(String url) {
        return url.startsWith(PREFIX);
    }

    @Override
    public void prepareJob(String url, Configuration conf) throws IOException {
        if (JobSettings.isLocalMode(conf)) {
            return;
        }
        File file = file(url).orElseThrow(() -> DatabaseFile.unreachableFromCluster(url, "a file"));
        DatabaseFile.addToDistributedCache(conf, copy(file, conf), CACHED_COPY);
    }

    /** The file alone may lack the commits in its write-ahead log, so SQLite itself makes the copy. */
    static File copy(File file, Configuration conf) throws IOException {
        return DatabaseFile.copy(conf, file, target -> {
            try (Session session = Session.open(conf);
                    PreparedStatement vacuum = session.connection().prepareStatement("VACUUM INTO ?")) {
                session.connection().setAutoCommit(true);
                vacuum.setString(1, target.getPath());
                vacuum.execute();
            } catch (SQLException e) {
                throw SqlFailures.onRead(e, conf);
            }
        });
    }

    @Override
    public SchemaDialect schemas() {
        return new SqliteSchemas();
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        properties.setProperty("open_mode", Integer.toString(READ_ONLY));
        properties.setProperty(
                "busy_timeout", Long.toString(Session.lockTimeout(conf).toMillis()));
        if (DatabaseFile.isInContainer(conf)) {
            return driver.connect(PREFIX + CACHED_COPY, properties);
        }
        Optional<File> file = file(url);
        if (file.isPresent()) {
            Optional<File> copy = DatabaseFile.copyOf(conf, file.get());
            if (copy.isPresent() && conf.get(Session.SNAPSHOT) != null) {
                return driver.connect(PREFIX + copy.get().toURI(), properties);
            }
            DatabaseFile.existing(file.get(), "SQLite", "");
        }
        return driver.connect(url, properties);
    }

    /** Empty for a database in memory or on the class path. */
    static Optional<File> file(String url) {
        String location = url.substring(PREFIX.length());
        String name = location.replaceFirst("\\?.*", "");
        if (name.startsWith("file:")) {
            name = URLDecoder.decode(name.replaceFirst("^file:(//[^/]*)?", "").replace("+", "%2B"), UTF_8);
        }
        return name.isEmpty() || name.startsWith(":") || location.contains("mode=memory")
                ? Optional.empty()
                : Optional.of(new File(name));
    }

    @Override
    public boolean isLockTimeout(SQLException failure) {
        return String.valueOf(failure.getMessage()).contains("SQLITE_BUSY");
    }

    /** Only the copy is ever written. */
    @Override
    public Optional<String> remedy(SQLException failure) {
        return String.valueOf(failure.getMessage()).contains("SQLITE_FULL")
                ? Optional.of("A copy of the database needs room in " + ScratchDirectory.systemTemp()
                        + ". Make room, or move it with JAVA_OPTS=-Djava.io.tmpdir=DIR.")
                : Optional.empty();
    }

    /** Its comments don't nest. */
    @Override
    public String commentSyntax() {
        return "--[^\\n]*+|/\\*.*?\\*/";
    }

    /** A name in square brackets may hold a quote, so it is skipped as a string is. */
    @Override
    public String stringSyntax() {
        return super.stringSyntax() + "|\\[[^]]*+]";
    }

    /** SQLite takes {@code $name} for a parameter, and one that isn't bound for NULL, which would select no row. */
    @Override
    public Sql prepareQuery(Session session, Sql query) throws SQLException {
        try (PreparedStatement statement = session.connection().prepareStatement(query.text(index -> "?"))) {
            if (statement.getParameterMetaData().getParameterCount()
                    > query.parameters().size()) {
                throw new SQLDataException(
                        "The SQL holds a parameter, such as $name, :name, @name or ?, that has no value."
                                + " Is a shell variable in single quotes, or $CONDITIONS misspelled?");
            }
        }
        return query;
    }

    @Override
    public String rowAtOffset(long offset) {
        return " LIMIT 1 OFFSET " + offset;
    }

    @Override
    public boolean supportsRowComparison() {
        return true;
    }

    @Override
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) {
        return String.valueOf(failure.getMessage()).contains("no such table: " + String.join(".", table));
    }

    /** A primary key may hold NULLs, unless it is the row id, which has no index, or says that it may not. */
    @Override
    public TableTraits describeTable(Session session, List<String> table) throws SQLException {
        Sql name = Sql.of(Bound.ofText(table.get(table.size() - 1)));
        Sql query = Sql.of("SELECT name, \"notnull\" OR NOT EXISTS (SELECT 1 FROM pragma_index_list(")
                .plus(name)
                .plus(") WHERE origin = 'pk') FROM pragma_table_info(")
                .plus(name)
                .plus(") WHERE pk > 0 ORDER BY pk");
        List<String> key = new ArrayList<>();
        boolean enforced = true;
        try (ResultSet column = session.query(query)) {
            while (column.next()) {
                key.add(column.getString(1));
                enforced &= column.getBoolean(2);
            }
        }
        // Without a snapshot, splits on any other key are checked anyway, so it doesn't matter if that table is stored.
        return new TableTraits(key, enforced, !key.isEmpty());
    }

    @Override
    public @Nullable Bound readBound(ResultSet row, int index, Column column) throws SQLException {
        Object value = row.getObject(index);
        if (value instanceof Number number) {
            // SQLite's own text for a REAL may lack digits.
            return new Bound(number.toString(), value instanceof Double ? Types.DOUBLE : Types.BIGINT, "");
        }
        if (value instanceof String text) {
            requireUtf8(text, row, index, column);
        }
        return Bound.read(row, index, value instanceof byte[] ? Types.VARBINARY : Types.VARCHAR);
    }

    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        return new ColumnMapping(column, ValueType.ANY).readBy((row, index) -> {
            if (row.getObject(index) instanceof String text) {
                requireUtf8(text, row, index, column);
                return text;
            }
            return ValueReaders.byClass(row, index);
        });
    }

    /** SQLite stores any bytes as text, and the driver replaces those that aren't UTF-8. */
    private static void requireUtf8(String text, ResultSet row, int index, Column column) throws SQLException {
        if (text.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(text.getBytes(UTF_8), row.getBytes(index))) {
            throw new SQLDataException("The column " + column.name() + " holds text that isn't UTF-8. To import its"
                    + " bytes, select CAST(" + column.sql() + " AS BLOB) in a query (" + DBConfiguration.INPUT_QUERY
                    + ").");
        }
    }
}
