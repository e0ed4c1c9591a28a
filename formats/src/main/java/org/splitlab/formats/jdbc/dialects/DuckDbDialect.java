package org.splitlab.formats.jdbc.dialects;

import java.math.BigInteger;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.connection.Session;
import org.splitlab.formats.jdbc.sql.ResolvedSelection;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReaders;
import org.splitlab.formats.jdbc.types.ValueType;

/** DuckDB. Its driver passes dates and times through the JVM's zone and calendar, so the database prints them. */
public final class DuckDbDialect extends Dialect {
    private static final int NANOSECOND_DIGITS = 9;
    private static final int HUGEINT_DIGITS = 39;

    /** The arrays whose elements the driver hands over as they are. */
    private static final String PLAIN_ARRAY =
            "(boolean|(tiny|small|big)int|integer|float|double|decimal.*|varchar)\\[\\d*]";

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
    public void begin(Session session) throws SQLException {
        session.execute("SET TimeZone = 'UTC'");
    }

    @Override
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) {
        return String.valueOf(failure.getMessage()).contains("Catalog Error");
    }

    @Override
    public Optional<String> sortable(Session session, ResolvedSelection source, Column column) {
        boolean nested = column.type() == Types.ARRAY || column.typeName().matches("(struct|map|union)\\(.*");
        return nested ? Optional.empty() : Optional.of(column.sql());
    }

    @Override
    public String exact(Column column) {
        boolean printed = column.type() == Types.ARRAY
                ? !column.typeName().matches(PLAIN_ARRAY)
                : column.typeName().matches("(date|time).*");
        return printed ? "CAST(" + column.sql() + " AS VARCHAR)" : column.sql();
    }

    /** DuckDB converts a text parameter to the type of the column that it is compared with. */
    @Override
    public int boundType(Column column) {
        return column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
    }

    @Override
    public ColumnMapping map(Session session, Column column) {
        if (column.holds(BigInteger.class)) {
            return new ColumnMapping(column.withDigits(HUGEINT_DIGITS, 0), ValueType.DECIMAL, ValueReaders::byClass);
        }
        if (exact(column).equals(column.sql())) {
            return super.map(session, column);
        }
        ValueType type = column.type() == Types.ARRAY
                ? ValueType.TEXT
                : super.map(session, column).type();
        return new ColumnMapping(
                column.typeName().equals("timestamp_ns") ? column.withDigits(0, NANOSECOND_DIGITS) : column,
                type,
                // PostgreSQL's text has the era at the end.
                "regexp_replace(" + exact(column) + ", '^([\\d-]+) \\(BC\\)(.*)', '\\1\\2 BC')",
                ValueReaders::text);
    }
}
