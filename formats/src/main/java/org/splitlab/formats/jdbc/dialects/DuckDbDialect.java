package org.splitlab.formats.jdbc.dialects;

import java.math.BigInteger;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueParsers;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** DuckDB. Its driver passes dates and times through the JVM's zone and calendar, so the database prints them. */
final class DuckDbDialect extends Dialect {
    private static final int NANOSECOND_DIGITS = 9;
    private static final int HUGEINT_DIGITS = 39;

    /** The arrays whose elements the driver hands over as they are. */
    private static final String PLAIN_ARRAY =
            "(boolean|(tiny|small|big)int|integer|float|double|decimal.*|varchar)\\[\\d*]";

    @Override
    public boolean accepts(String url) {
        return url.startsWith("jdbc:duckdb:");
    }

    @Override
    public Connection connect(Driver driver, String url, Properties properties, Configuration conf)
            throws SQLException {
        properties.setProperty("jdbc_stream_results", "true");
        if (!url.matches("jdbc:duckdb:(:?memory:.*|;.*)?")) {
            properties.setProperty("duckdb.read_only", "true");
        }
        return driver.connect(url, properties);
    }

    @Override
    public void beginTransaction(Session session) throws SQLException {
        session.execute("SET TimeZone = 'UTC'");
    }

    @Override
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) {
        return String.valueOf(failure.getMessage()).contains("Catalog Error");
    }

    @Override
    public Optional<String> sortExpression(Session session, Column column) {
        boolean nested = column.type() == Types.ARRAY || column.typeName().matches("(struct|map|union)\\(.*");
        return nested ? Optional.empty() : Optional.of(column.sql());
    }

    @Override
    public String selectExpression(Column column) {
        boolean asText = column.type() == Types.ARRAY
                ? !column.typeName().matches(PLAIN_ARRAY)
                : column.typeName().matches("(date|time).*");
        return asText ? "CAST(" + column.sql() + " AS VARCHAR)" : column.sql();
    }

    /** DuckDB converts a text parameter to the type of the column that it is compared with. */
    @Override
    public int boundType(Column column) {
        return column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
    }

    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        if (column.holds(BigInteger.class)) {
            return new ColumnMapping(column.withDigits(HUGEINT_DIGITS, 0), ValueType.DECIMAL)
                    .readBy(ValueReaders::byClass);
        }
        if (selectExpression(column).equals(column.sql())) {
            return super.toColumnMapping(session, column);
        }
        ValueType type = column.type() == Types.ARRAY
                ? ValueType.TEXT
                : super.toColumnMapping(session, column).type();
        return new ColumnMapping(
                column.typeName().equals("timestamp_ns") ? column.withDigits(0, NANOSECOND_DIGITS) : column,
                type,
                // PostgreSQL's text has the era at the end.
                "regexp_replace(" + selectExpression(column) + ", '^([\\d-]+) \\(BC\\)(.*)', '\\1\\2 BC')",
                type == ValueType.TEXT || type == ValueType.TIME
                        ? ResultSet::getString
                        : ValueReaders.parsing(text -> ValueParsers.dateTime(text, type)));
    }
}
