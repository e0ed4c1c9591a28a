package org.splitlab.formats.jdbc.dialects;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.connection.SqlFailures;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.RowCursor;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** PostgreSQL, where all maps can share one snapshot. */
final class PostgresDialect extends Dialect {
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final String CHARACTER_NOT_IN_REPERTOIRE = "22021";

    /**
     * For a table and all that inherit from it: whether they are stored here with no policy on them, whether the table's
     * constraints hold for them all, and the primary key. A child by plain inheritance has constraints of its own.
     */
    private static final String TRAITS = """
            , family(oid) AS (SELECT oid FROM target UNION SELECT inhrelid FROM pg_inherits JOIN family ON inhparent = oid)
            SELECT bool_and(relkind IN ('r', 'p', 'm') AND NOT row_security_active(oid)),
              count(*) = 1 OR bool_or(relkind = 'p'),
              ARRAY(SELECT attname::text FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY (conkey)
                WHERE contype = 'p' AND conrelid = (SELECT oid FROM target) ORDER BY array_position(conkey, attnum))
            FROM family JOIN pg_class USING (oid)""";

    @Override
    public boolean accepts(String url) {
        return url.startsWith("jdbc:postgresql:");
    }

    @Override
    public SchemaDialect schemas() {
        return new PostgresSchemas();
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException {
        properties.setProperty("ApplicationName", "splitlab");
        properties.setProperty("tcpKeepAlive", "true");
        Connection connection = driver.connect(url, properties);
        connection.setReadOnly(true);
        return connection;
    }

    @Override
    public void beginTransaction(Session session) throws SQLException {
        PostgresSession.begin(session);
    }

    @Override
    public Optional<String> cancelCommand(Session session) throws SQLException {
        return Optional.of("SELECT pg_cancel_backend(" + session.value(Sql.of("SELECT pg_backend_pid()")) + ")");
    }

    @Override
    public Optional<String> holdSnapshot(Session session, Sql query) throws SQLException {
        return Optional.of(PostgresSession.holdSnapshot(session, query));
    }

    @Override
    public Set<String> writingTransactions(Session session, Sql query) throws SQLException {
        return PostgresSession.writingTransactions(session, query);
    }

    @Override
    public void checkRead(Session session) throws SQLException, InputException {
        PostgresSession.checkRead(session);
    }

    /** The class 57P is for a server that shuts down or ends the session. */
    @Override
    public boolean isConnectionLost(SQLException failure) {
        return super.isConnectionLost(failure) || SqlFailures.state(failure).startsWith("57P");
    }

    @Override
    public boolean isLockTimeout(SQLException failure) {
        return LOCK_NOT_AVAILABLE.equals(failure.getSQLState());
    }

    @Override
    public Optional<String> remedy(SQLException failure) {
        if (String.valueOf(failure.getMessage()).contains("row-level security")) {
            return Optional.of("The policy would hide rows. Connect as a role with BYPASSRLS, or accept only the rows"
                    + " that this role may see with " + JdbcSettings.ROW_SECURITY + "=true.");
        }
        if (CHARACTER_NOT_IN_REPERTOIRE.equals(failure.getSQLState())) {
            return Optional.of("A SQL_ASCII database doesn't know the encoding of its text. Name it for each such"
                    + " column in a query (" + DBConfiguration.INPUT_QUERY + "), as in"
                    + " convert_from(convert(convert_to(name, 'SQL_ASCII'), 'LATIN1', 'UTF8'), 'UTF8').");
        }
        return Optional.empty();
    }

    @Override
    public String stringSyntax() {
        return "[eE]'(?:[^'\\\\]|\\\\.|'')*+'|" + super.stringSyntax() + "|(?<tag>\\$(?:\\p{L}\\w*)?\\$).*?\\k<tag>";
    }

    /**
     * Binds the parameters to settings of the transaction, which the text then reads. That way it can also run inside
     * COPY, which takes no parameters, and may hold the user's {@code ?} operators.
     */
    @Override
    public Sql prepareQuery(Session session, Sql query) throws SQLException {
        List<Bound> bounds = query.parameters();
        for (int i = 0; i < bounds.size(); i++) {
            try (PreparedStatement set =
                    session.connection().prepareStatement("SELECT set_config('splitlab.bound" + i + "', ?, true)")) {
                set.setString(1, bounds.get(i).text());
                set.execute();
            }
        }
        // As a subquery, each is worked out once and not for every row.
        return Sql.of(query.text(i -> "(SELECT current_setting('splitlab.bound" + i + "')::"
                + bounds.get(i).typeName() + ")"));
    }

    @Override
    public Sql sampleCondition(Session session, double share) throws SQLException {
        session.execute("SELECT setseed(0)");
        return Sql.of("random() < " + share + "::float8");
    }

    @Override
    public boolean supportsRowComparison() {
        return true;
    }

    @Override
    public int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : Types.VARCHAR;
    }

    /** With -1 the name carries no length: a cast to plain {@code character} would keep one character. */
    @Override
    public String boundTypeName(Session session, String expression, String from) throws SQLException {
        return session.value(
                Sql.of("SELECT format_type(pg_typeof((SELECT " + expression + " FROM " + from + " LIMIT 0)), -1)"));
    }

    @Override
    public TableTraits describeTable(Session session, List<String> table) throws SQLException {
        Bound name = Bound.ofText(session.names().quote(table)).castTo("regclass");
        Sql query = Sql.of("WITH RECURSIVE target(oid) AS (SELECT ")
                .plus(Sql.of(name))
                .plus("::oid)" + TRAITS);
        try (ResultSet traits = session.query(query)) {
            traits.next();
            return new TableTraits(
                    List.of((String[]) traits.getArray(3).getArray()), traits.getBoolean(2), traits.getBoolean(1));
        }
    }

    /**
     * A type such as {@code json} has no order. One from outside the search path, such as {@code citext}, is sorted by its
     * own operators but compared by those of {@code text}. Either is split by its text.
     */
    @Override
    public Optional<String> sortExpression(Session session, Column column) throws SQLException {
        boolean ordered = !Set.of(Types.OTHER, Types.ARRAY, Types.STRUCT, Types.SQLXML)
                        .contains(column.type())
                || session.value(Sql.of("SELECT EXISTS (SELECT FROM pg_opclass JOIN pg_am a ON a.oid = opcmethod"
                                        + " WHERE amname = 'btree' AND opcdefault AND pg_type_is_visible(opcintype)"
                                        + " AND opcintype = to_regtype(")
                                .plus(Sql.of(Bound.ofText(column.typeName()).castTo("text")))
                                .plus("))"))
                        .equals("t");
        return Optional.of(ordered ? column.sql() : column.sql() + "::text");
    }

    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        return switch (column.typeName()) {
            // The server's own text is t and f, which Spark reads as NULL.
            case "bool" -> new ColumnMapping(column, ValueType.BOOLEAN).selecting(column.sql() + "::text");
            case "money", "timetz" -> new ColumnMapping(column, ValueType.TEXT);
            case "numeric" ->
                new ColumnMapping(column, ValueType.DECIMAL).readBy(ValueReaders.parsing(ValueParsers::decimal));
            case "timestamptz" -> new ColumnMapping(column, ValueType.INSTANT);
            default ->
                column.type() == Types.ARRAY
                        ? new ColumnMapping(column, ValueType.TEXT)
                        : super.toColumnMapping(session, column);
        };
    }

    @Override
    public Optional<String> widestDecimal(Column column) {
        return Optional.of("trunc(max(abs(" + column.sql() + "))) + ('0e-' || coalesce(max(scale(" + column.sql()
                + ")), 0))::numeric");
    }

    @Override
    public Optional<RowCursor<byte[]>> bulkReadCsv(Session session, Sql query, char delimiter, String nullText)
            throws SQLException {
        return Optional.of(PostgresCopy.csv(session, query, delimiter, nullText));
    }

    @Override
    public Optional<RowCursor<@Nullable Object[]>> bulkReadValues(
            Session session, Sql query, List<ColumnMapping> columns) throws SQLException {
        return Optional.of(PostgresCopy.values(session, query, columns));
    }
}
