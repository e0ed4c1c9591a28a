package org.splitlab.formats.jdbc;

import java.io.IOException;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.ServiceLoader;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.dialects.DuckDbDialect;
import org.splitlab.formats.jdbc.dialects.GenericDialect;
import org.splitlab.formats.jdbc.dialects.H2Dialect;
import org.splitlab.formats.jdbc.dialects.MariaDbDialect;
import org.splitlab.formats.jdbc.dialects.PostgresDialect;
import org.splitlab.formats.jdbc.dialects.SqliteDialect;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Catalog;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.CsvLines;
import org.splitlab.formats.jdbc.types.StandardTypes;

/**
 * All that differs between databases: connecting, snapshots, SQL, split keys and types. The defaults are standard SQL
 * and plain JDBC.
 *
 * <p>To add a database, extend this class and name yours in {@code
 * META-INF/services/org.splitlab.formats.jdbc.Dialect}. One instance may serve many connections.
 */
public abstract class Dialect {
    private static final int FETCH_SIZE = 1000;

    protected Dialect() {}

    static Dialect of(String url, Configuration conf) {
        return switch (url.replaceFirst("(?s)^jdbc:([^:]*):.*", "$1")) {
            case "h2" -> new H2Dialect();
            case "postgresql" -> new PostgresDialect();
            case "mariadb", "mysql" -> new MariaDbDialect();
            case "sqlite" -> new SqliteDialect();
            case "duckdb" -> new DuckDbDialect();
            default ->
                ServiceLoader.load(Dialect.class, conf.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .filter(dialect -> dialect.accepts(url))
                        .findFirst()
                        .orElseGet(GenericDialect::new);
        };
    }

    /** Whether this dialect is for the URL. It is asked only of those that are registered as a service. */
    public boolean accepts(String url) {
        return false;
    }

    // Connections and transactions

    /** Makes the database reachable for the job's tasks. It runs in the client, and may run more than once. */
    public void prepareJob(String url, Configuration conf) throws IOException {}

    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        return driver.connect(url, properties);
    }

    /** Starts a session's read-only transaction, on the job's {@linkplain Session#snapshot snapshot} if it has one. */
    public void begin(Session session) throws SQLException {}

    /** A command that stops this session's query from another connection. Without one, JDBC is asked to cancel it. */
    public Optional<String> cancelCommand(Session session) throws SQLException {
        return Optional.empty();
    }

    /**
     * Keeps writes from showing in the query's result while this session stays open.
     *
     * @return a name by which other sessions join the snapshot; empty if the database can't share one
     */
    public Optional<String> holdSnapshot(Session session, Sql query) throws SQLException {
        return Optional.empty();
    }

    /** Where no snapshot can be shared: notes the present moment for {@link #wasReloaded}, and takes no lock. */
    public void watchForReload(Session session) throws SQLException {}

    /** Whether the source is known to have been truncated or rebuilt since {@link #watchForReload}. */
    public boolean wasReloaded(Session session, ResolvedSelection source) {
        return false;
    }

    /** Runs after a read's last row, and fails if the database may have hidden rows from it. */
    public void checkRead(Session session) throws SQLException, IOException {}

    /** The fetch size with which rows stream. */
    public int fetchSize(Session session, OptionalInt asked) throws SQLException {
        return asked.orElse(FETCH_SIZE);
    }

    // SQL

    /** A regular expression for a comment. In standard SQL, one in brackets may hold another. */
    public String commentSyntax() {
        return "--[^\\r\\n]*+|/\\*(?:[^/*]++|/\\*.*?\\*/|\\*(?!/)|/)*+\\*/";
    }

    /** A regular expression for a string literal. */
    public String stringSyntax() {
        return "'[^']*+'";
    }

    /** The query's text with its placeholders. */
    public String prepare(Session session, Sql query) throws SQLException {
        return query.text(index -> "?");
    }

    /** The parameters that are left to bind once the query is {@linkplain #prepare prepared}. */
    public List<Bound> parameters(Sql query) {
        return query.parameters();
    }

    /** The clause that picks one row of an ordered result. */
    public String rowAt(long offset) {
        return " OFFSET " + offset + " ROWS FETCH NEXT 1 ROWS ONLY";
    }

    /** A condition that holds for about this share of the rows, and for the same ones each time; empty if there is none. */
    public Sql sample(Session session, double share) throws SQLException {
        return Sql.EMPTY;
    }

    /** Whether {@code (a, b) < (1, 2)} is understood, and can use an index. */
    public boolean comparesRows() {
        return false;
    }

    /** A condition that the expression is NULL, or that it is not. Exactly one of the two must hold. */
    public String nullTest(String expression, boolean isNull) {
        return expression + (isNull ? " IS NULL" : " IS NOT NULL");
    }

    // Tables

    /** Whether a query failed because it names a table that doesn't exist. */
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) throws SQLException {
        return Catalog.isMissingTable(failure);
    }

    /** What planning may rely on. The table is given by the parts of its name, with no quotes. */
    public TableTraits describe(Session session, List<String> table) throws SQLException {
        List<String> key = Catalog.primaryKey(session, table);
        return new TableTraits(
                key, true, !key.isEmpty() || Catalog.type(session, table).endsWith("TABLE"));
    }

    // Split keys

    /** What to sort and compare for a column of the split key, so that both give one order; empty if nothing does. */
    public Optional<String> sortable(Session session, ResolvedSelection source, Column column) throws SQLException {
        return Optional.of(column.sql());
    }

    /** Whether a column of the primary key is compared in the order of the key's index. */
    public boolean comparesAsIndexed(Session session, ResolvedSelection source, Column column) throws SQLException {
        return sortable(session, source, column).equals(Optional.of(column.sql()));
    }

    /** What to select so that the driver hands over a column's whole value, whatever the JVM's time zone. */
    public String exact(Column column) {
        return column.sql();
    }

    /** How a value of the column is bound, as one of {@link Types}. */
    public int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : column.isBinary() ? Types.VARBINARY : column.type();
    }

    /** The type that a bound of this expression is cast to, if it needs one. */
    public String boundTypeName(Session session, String expression, String from) throws SQLException {
        return "";
    }

    /** A key's value in the current row; null for NULL. */
    public @Nullable Bound readBound(ResultSet row, int index, Column column) throws SQLException {
        return Bound.read(row, index, boundType(column));
    }

    /** Whether a bound on this column is known to reach the database unchanged. If not, splits on it are checked. */
    public boolean bindsExactly(Column column) {
        return true;
    }

    // Values

    public ColumnMapping map(Session session, Column column) {
        return StandardTypes.map(column, element -> map(session, element)).selecting(exact(column));
    }

    /** A value as the driver prints it, for checks that must not rely on {@link #map}'s readers. */
    public @Nullable String printed(ResultSet row, int index, Column column) throws SQLException {
        return row.getString(index);
    }

    /** An aggregate whose value has as many digits as any in this decimal column, both before and after the point. */
    public Optional<String> widestDecimal(Column column) {
        return Optional.empty();
    }

    /** Runs the query in a way that has the database write PostgreSQL's CSV itself; empty if it can't. */
    public Optional<CsvLines> queryAsCsv(Session session, Sql query, char delimiter, String nullText)
            throws SQLException {
        return Optional.empty();
    }
}
