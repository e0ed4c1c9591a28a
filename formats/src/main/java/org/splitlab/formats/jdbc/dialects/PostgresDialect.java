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
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.sql.TableTraits;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.CsvLines;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** PostgreSQL, where all maps can share one snapshot. */
public final class PostgresDialect extends Dialect {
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
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException {
        properties.setProperty("ApplicationName", "splitlab");
        properties.setProperty("tcpKeepAlive", "true");
        Connection connection = driver.connect(url, properties);
        connection.setReadOnly(true);
        return connection;
    }

    @Override
    public void begin(Session session) throws SQLException {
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
    public void checkRead(Session session) throws SQLException, InputException {
        PostgresSession.checkRead(session);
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
    public String prepare(Session session, Sql query) throws SQLException {
        List<Bound> bounds = query.parameters();
        for (int i = 0; i < bounds.size(); i++) {
            try (PreparedStatement set =
                    session.connection().prepareStatement("SELECT set_config('splitlab.bound" + i + "', ?, true)")) {
                set.setString(1, bounds.get(i).text());
                set.execute();
            }
        }
        // As a subquery, each is worked out once and not for every row.
        return query.text(i -> "(SELECT current_setting('splitlab.bound" + i + "')::"
                + bounds.get(i).typeName() + ")");
    }

    @Override
    public List<Bound> parameters(Sql query) {
        return List.of();
    }

    @Override
    public Sql sample(Session session, double share) throws SQLException {
        session.execute("SELECT setseed(0)");
        return Sql.of("random() < " + share + "::float8");
    }

    @Override
    public boolean comparesRows() {
        return true;
    }

    @Override
    public int boundType(Column column) {
        return column.isInteger() ? Types.BIGINT : Types.VARCHAR;
    }

    /** With -1 the name carries no length: a cast to plain {@code character} would keep one letter. */
    @Override
    public String boundTypeName(Session session, String expression, String from) throws SQLException {
        return session.value(
                Sql.of("SELECT format_type(pg_typeof((SELECT " + expression + " FROM " + from + " LIMIT 0)), -1)"));
    }

    @Override
    public TableTraits describe(Session session, List<String> table) throws SQLException {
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
    public Optional<String> sortable(Session session, ResolvedSelection source, Column column) throws SQLException {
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
    public ColumnMapping map(Session session, Column column) {
        return switch (column.typeName()) {
            // The server's own text is t and f, which Spark reads as NULL.
            case "bool" -> new ColumnMapping(column, ValueType.BOOLEAN, column.sql() + "::text", ValueReaders::bool);
            case "money", "timetz" -> new ColumnMapping(column, ValueType.TEXT, ValueReaders::text);
            case "numeric" -> new ColumnMapping(column, ValueType.DECIMAL, ValueReaders::decimalOrSpecial);
            case "timestamptz" -> new ColumnMapping(column, ValueType.INSTANT, ValueReaders::instant);
            default ->
                column.type() == Types.ARRAY
                        ? new ColumnMapping(column, ValueType.TEXT, ValueReaders::text)
                        : super.map(session, column);
        };
    }

    @Override
    public Optional<String> widestDecimal(Column column) {
        return Optional.of("trunc(max(abs(" + column.sql() + "))) + ('0e-' || coalesce(max(scale(" + column.sql()
                + ")), 0))::numeric");
    }

    @Override
    public Optional<CsvLines> queryAsCsv(Session session, Sql query, char delimiter, String nullText)
            throws SQLException {
        return Optional.of(PostgresCopy.start(session.connection(), prepare(session, query), delimiter, nullText));
    }
}
