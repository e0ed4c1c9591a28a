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
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.Catalog;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.StandardTypes;

/**
 * All that differs between databases: connections, snapshots, SQL, split keys and types. The defaults are standard SQL
 * and plain JDBC, so a dialect overrides only where its database departs from them.
 *
 * <p>To add a database, extend this class, name yours in {@code META-INF/services/org.splitlab.formats.jdbc.Dialect},
 * and put its jar on the job's class path. It takes precedence over a built-in dialect that accepts the same URL. One
 * instance may serve many connections.
 */
public abstract class Dialect {
    private static final int FETCH_SIZE = 1000;

    protected Dialect() {}

    /** Whether this is the dialect for a JDBC URL, which has had its passwords taken out. */
    public abstract boolean accepts(String url);

    // Connections and transactions

    /** Makes the database reachable for the job's tasks. It runs in the client, and may run more than once. */
    public void prepareJob(String url, Configuration conf) throws IOException {}

    /** Opens a connection. The properties hold the user and password, and may be added to. */
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException, IOException {
        return driver.connect(url, properties);
    }

    /** Starts a session's read-only transaction, on the job's {@linkplain Session#snapshot snapshot} if it has one. */
    public void beginTransaction(Session session) throws SQLException {}

    /** A command that stops this session's query from another connection. Without one, JDBC is asked to cancel it. */
    public Optional<String> cancelCommand(Session session) throws SQLException {
        return Optional.empty();
    }

    /**
     * Hides later writes from the query's result while this session stays open.
     *
     * @return a name by which other sessions join the snapshot; empty if the database can't share one
     */
    public Optional<String> holdSnapshot(Session session, Sql query) throws SQLException {
        return Optional.empty();
    }

    /** Where no snapshot can be shared: notes the present moment for {@link #wasReloaded}, and takes no lock. */
    public void watchForReload(Session session) throws SQLException {}

    /** Whether the table after FROM is known to have been truncated or rebuilt since {@link #watchForReload}. */
    public boolean wasReloaded(Session session, String from) {
        return false;
    }

    /**
     * The transactions of other sessions that are open, and may have written to a table that the query reads.
     *
     * @return a name for each; none if the database doesn't show them to this user
     */
    public Set<String> writingTransactions(Session session, Sql query) throws SQLException {
        return Set.of();
    }

    /** Runs after a read's last row, and fails if the database may have hidden rows from it. */
    public void checkRead(Session session) throws SQLException, IOException {}

    /** The fetch size that makes the driver stream rows, given {@link JdbcSettings#FETCH_SIZE} if that is set. */
    public int fetchSize(Session session, OptionalInt asked) throws SQLException {
        return asked.orElse(FETCH_SIZE);
    }

    // Failures

    public boolean isConnectionLost(SQLException failure) {
        return SqlFailures.state(failure).startsWith("08");
    }

    /** Whether a statement waited for another session's lock until {@link JdbcSettings#LOCK_TIMEOUT}. */
    public boolean isLockTimeout(SQLException failure) {
        return false;
    }

    /** What the user can do about any other failure of a statement, in whole sentences. */
    public Optional<String> remedy(SQLException failure) {
        return Optional.empty();
    }

    // SQL

    /** A regular expression for a comment. In standard SQL, a block comment may hold another. */
    public String commentSyntax() {
        return "--[^\\r\\n]*+|/\\*(?:[^/*]++|/\\*.*?\\*/|\\*(?!/)|/)*+\\*/";
    }

    /** A regular expression for a string literal. */
    public String stringSyntax() {
        return "'[^']*+'";
    }

    /** The last chance to check or rewrite a query before it runs. The parameters of the result are bound by JDBC. */
    public Sql prepareQuery(Session session, Sql query) throws SQLException {
        return query;
    }

    /** The clause that picks one row of an ordered result. */
    public String rowAtOffset(long offset) {
        return " OFFSET " + offset + " ROWS FETCH NEXT 1 ROWS ONLY";
    }

    /**
     * The values at these offsets of a whole table's integer primary key, if the database finds them without reading the
     * rows between; otherwise empty.
     */
    public List<Long> keysAt(Session session, String from, Column key, long[] offsets) throws SQLException {
        return List.of();
    }

    /** A condition that holds for about this share of the rows, and for the same ones each time; empty if there is none. */
    public Sql sampleCondition(Session session, double share) throws SQLException {
        return Sql.EMPTY;
    }

    /** Whether {@code (a, b) < (1, 2)} is understood, and can use an index. */
    public boolean supportsRowComparison() {
        return false;
    }

    /** A condition that the expression is NULL, or that it is not. Exactly one of the two must hold. */
    public String nullCondition(String expression, boolean isNull) {
        return expression + (isNull ? " IS NULL" : " IS NOT NULL");
    }

    // Tables

    /** Whether a query failed because it names a table that doesn't exist. */
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) throws SQLException {
        return Catalog.isMissingTable(failure);
    }

    /** What planning may rely on. The table is given by the parts of its name, with no quotes. */
    public TableTraits describeTable(Session session, List<String> table) throws SQLException {
        List<String> key = Catalog.primaryKey(session, table);
        return new TableTraits(
                key, true, !key.isEmpty() || Catalog.type(session, table).endsWith("TABLE"));
    }

    /** Where {@code SELECT *} may leave some out: the names of all columns that a table declares, in their order. */
    public List<String> declaredColumns(Session session, List<String> table) throws SQLException {
        return List.of();
    }

    /** How to list the tables of a schema, and to read them all from one state. */
    public SchemaDialect schemas() {
        return new SchemaDialect();
    }

    // Split keys

    /** What stands for a key column in both ORDER BY and {@code <}, which must agree; empty if it can't be split by. */
    public Optional<String> sortExpression(Session session, Column column) throws SQLException {
        return Optional.of(column.sql());
    }

    /** Whether a column of the primary key is compared in the order of the key's index. */
    public boolean comparesAsIndexed(Session session, String from, Column column) throws SQLException {
        return sortExpression(session, column).equals(Optional.of(column.sql()));
    }

    /** What to select so that the driver hands over a column's whole value, whatever the JVM's time zone. */
    public String selectExpression(Column column) {
        return column.sql();
    }

    /** The JDBC type, one of {@link Types}, as which a bound on the column is sent to the database. */
    public int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : column.isBinary() ? Types.VARBINARY : column.type();
    }

    /** The type that a bound of this expression is cast to, if it needs one. */
    public String boundTypeName(Session session, String expression, String from) throws SQLException {
        return "";
    }

    /** A key column's value in the current row, as the bound of a split; null for NULL. */
    public @Nullable Bound readBound(ResultSet row, int index, Column column) throws SQLException {
        return Bound.read(row, index, boundType(column));
    }

    /** Whether a bound on this column is known to reach the database unchanged. If not, splits on it are checked. */
    public boolean bindsExactly(Column column) {
        return true;
    }

    // Types and values

    /** The type of a column's values, and how to select and read them. */
    public ColumnMapping toColumnMapping(Session session, Column column) {
        return StandardTypes.map(column, element -> toColumnMapping(session, element))
                .selecting(selectExpression(column));
    }

    /** A value as the driver prints it, for checks that must not rely on {@link #toColumnMapping}. */
    public @Nullable String readAsText(ResultSet row, int index, Column column) throws SQLException {
        return row.getString(index);
    }

    /** An aggregate whose value has as many digits as any in this decimal column, both before and after the point. */
    public Optional<String> widestDecimal(Column column) {
        return Optional.empty();
    }

    // Bulk reads. They are optional, and replace a ResultSet where the database has something faster.

    /** Runs the query, and returns each row as a line of PostgreSQL's CSV in UTF-8, with its line break. */
    public Optional<RowCursor<byte[]>> bulkReadCsv(Session session, Sql query, char delimiter, String nullText)
            throws SQLException {
        return Optional.empty();
    }

    /** Runs the query, which selects these columns, and returns the values of each row. */
    public Optional<RowCursor<@Nullable Object[]>> bulkReadValues(
            Session session, Sql query, List<ColumnMapping> columns) throws SQLException {
        return Optional.empty();
    }
}
