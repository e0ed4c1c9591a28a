package org.splitlab.formats.jdbc.dialects;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Bound;
import org.splitlab.formats.jdbc.sql.SchemaDialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** MariaDB, and MySQL as far as it is the same. */
final class MariaDbDialect extends Dialect {
    /** The server sorts by a text's first 1,024 bytes only, which may be as few as this many characters. */
    private static final int SORTED_CHARACTERS = 255;

    private static final int LOCK_WAIT_TIMEOUT = 1205;
    private static final int NEEDS_PRIVILEGE = 1227;
    private static final int TABLE_DEFINITION_CHANGED = 1412;

    private static final Pattern ZERO_DATES =
            Pattern.compile("(?i)[?&(,]zeroDateTimeBehavior=(convert_?to_?null|(?<round>round))");

    @Override
    public boolean accepts(String url) {
        return url.startsWith("jdbc:mariadb:") || url.startsWith("jdbc:mysql:");
    }

    @Override
    public SchemaDialect schemas() {
        return new MariaDbSchemas();
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException {
        // A TINYINT(1) can hold 2, and a YEAR is no date.
        properties.setProperty("tinyInt1isBit", "false");
        properties.setProperty("yearIsDateType", "false");
        if (url.startsWith("jdbc:mysql:")) {
            // Left to decode a latin1 column itself, MySQL's driver loses five of its bytes.
            properties.setProperty("characterSetResults", "UTF-8");
        }
        return driver.connect(url, properties);
    }

    @Override
    public void beginTransaction(Session session) throws SQLException {
        // The server drops a reader that pauses for longer than net_write_timeout, and waits a day for a lock. Limits
        // that guard interactive use would end a large read early; each server skips the comment meant for the other.
        session.execute("SET time_zone = '+00:00', net_write_timeout = 3600, lock_wait_timeout = "
                + Session.lockTimeout(session.configuration()).toSeconds()
                + ", sql_select_limit = 18446744073709551615"
                + " /*M! , max_statement_time = 0 */ /*!50708 , max_execution_time = 0 */");
        session.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
        session.execute("START TRANSACTION READ ONLY");
    }

    @Override
    public Optional<String> cancelCommand(Session session) throws SQLException {
        return Optional.of("KILL QUERY " + session.value(Sql.of("SELECT CONNECTION_ID()")));
    }

    @Override
    public void watchForReload(Session session) throws SQLException {
        session.execute("SET wait_timeout = 31536000");
        session.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
        session.execute("START TRANSACTION READ ONLY, WITH CONSISTENT SNAPSHOT");
    }

    /** InnoDB doesn't say which tables they wrote to, and shows them only to a user with the PROCESS privilege. */
    @Override
    public Set<String> writingTransactions(Session session, Sql query) throws SQLException {
        try {
            return session.values(
                    Sql.of("SELECT trx_id FROM information_schema.innodb_trx WHERE trx_rows_modified > 0"));
        } catch (SQLException e) {
            if (e.getErrorCode() != NEEDS_PRIVILEGE) {
                throw e;
            }
            return Set.of();
        }
    }

    /** InnoDB refuses to show a table to a snapshot that is older than the table's storage. */
    @Override
    public boolean wasReloaded(Session session, String from) {
        try (ResultSet row = session.query(Sql.of("SELECT 1 FROM " + from + " LIMIT 1"))) {
            row.next();
            return false;
        } catch (SQLException e) {
            return e.getErrorCode() == TABLE_DEFINITION_CHANGED;
        }
    }

    /**
     * Rows stream from the socket whatever the number, so a small one costs nothing and suits large values. MySQL's driver
     * streams for one special number only, and for any other holds the whole result.
     */
    @Override
    public int fetchSize(Session session, OptionalInt asked) throws SQLException {
        return session.connection().getMetaData().getDriverName().startsWith("MySQL")
                ? Integer.MIN_VALUE
                : asked.orElse(8);
    }

    /** MySQL's driver has no SQLSTATE for it while rows stream. */
    @Override
    public boolean isConnectionLost(SQLException failure) {
        return super.isConnectionLost(failure)
                || String.valueOf(failure.getMessage()).contains("connection was unexpectedly lost");
    }

    @Override
    public boolean isLockTimeout(SQLException failure) {
        return failure.getErrorCode() == LOCK_WAIT_TIMEOUT;
    }

    @Override
    public Optional<String> remedy(SQLException failure) {
        return failure.getErrorCode() == TABLE_DEFINITION_CHANGED
                ? Optional.of("It was truncated or rebuilt after the snapshot was taken. Run the job again.")
                : Optional.empty();
    }

    @Override
    public String commentSyntax() {
        return "(?:--(?=\\s|$)|#)[^\\n]*+|/\\*(?!M?!).*?\\*/";
    }

    @Override
    public String stringSyntax() {
        return "'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"";
    }

    /** In a NOT NULL column, the date 0000-00-00 passes both {@code IS NULL} and {@code IS NOT NULL}. */
    @Override
    public String nullCondition(String expression, boolean isNull) {
        return isNull ? expression + " <=> NULL" : "NOT (" + expression + " <=> NULL)";
    }

    @Override
    public String rowAtOffset(long offset) {
        return " LIMIT 1 OFFSET " + offset;
    }

    @Override
    public Sql sampleCondition(Session session, double share) {
        return Sql.of("RAND(1) < " + share);
    }

    /** It doesn't show the server's own columns for system versioning and for hashes of long keys. */
    @Override
    public List<String> declaredColumns(Session session, List<String> table) throws SQLException {
        return List.copyOf(
                session.values(Sql.of("SHOW COLUMNS FROM " + session.names().quote(table))));
    }

    /** An ENUM or SET, which the driver calls CHAR, sorts by its number but compares by its text. */
    @Override
    public Optional<String> sortExpression(Session session, Column column) {
        boolean text = column.type() == Types.VARCHAR || column.type() == Types.LONGVARCHAR || column.isBinary();
        boolean isLong = column.precision() > SORTED_CHARACTERS || column.precision() <= 0;
        return Optional.of(
                column.type() == Types.CHAR || (text && isLong)
                        ? "LEFT(" + column.sql() + ", " + SORTED_CHARACTERS + ")"
                        : column.sql());
    }

    @Override
    public boolean comparesAsIndexed(Session session, String from, Column column) throws SQLException {
        if (column.type() != Types.CHAR) {
            return true;
        }
        Sql query = Sql.of("SHOW COLUMNS FROM " + from + " WHERE Field = ").plus(Sql.of(Bound.ofText(column.name())));
        try (ResultSet described = session.query(query)) {
            return described.next() && !described.getString("Type").matches("(?s)(enum|set)\\(.*");
        }
    }

    /** The server prints a FLOAT with six digits, and the driver passes dates and times through the JVM's zone. */
    @Override
    public String selectExpression(Column column) {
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
    public int boundType(Column column) {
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

    /** Dates and times arrive as text, since MariaDB has some that Java has not, such as 0000-00-00 and 838:59:59. */
    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        ColumnMapping standard = super.toColumnMapping(session, column);
        if (column.typeName().equals("bit")) {
            return new ColumnMapping(column, ValueType.UNSIGNED_INT64).selecting(standard.expression());
        }
        return switch (standard.type()) {
            case TIME -> standard.readBy(ValueReaders.parsing(MariaDbDialect::withoutPadding));
            case DATE, TIMESTAMP -> {
                ValueType type = column.typeName().equals("timestamp") ? ValueType.INSTANT : standard.type();
                String expression = withZeroDateBehavior(session, standard.expression());
                yield new ColumnMapping(column, type, expression, ValueReaders.parsing(text -> dateTime(text, type)));
            }
            default -> standard;
        };
    }

    /** The driver sees only text, so the URL's {@code zeroDateTimeBehavior} has to be applied here. */
    private static String withZeroDateBehavior(Session session, String text) {
        Matcher asked = ZERO_DATES.matcher(session.configuration().getRaw(DBConfiguration.URL_PROPERTY));
        if (!asked.find()) {
            return text;
        }
        return asked.group("round") == null
                ? "IF(" + text + " LIKE '0000-00-00%', NULL, " + text + ")"
                : "REPLACE(" + text + ", '0000-00-00', '0001-01-01')";
    }

    /** The year 0000 stays text too, since as a Java date it would be printed as 1 BC. */
    private static Object dateTime(String text, ValueType type) {
        Object value = text.startsWith("0000") ? text : ValueParsers.dateTime(text, type);
        return value instanceof String ? withoutPadding(text) + (type == ValueType.INSTANT ? "+00" : "") : value;
    }

    /** The server pads a fraction of a second to the column's precision. */
    private static String withoutPadding(String time) {
        return time.contains(".") ? StringUtils.stripEnd(StringUtils.stripEnd(time, "0"), ".") : time;
    }
}
