package org.splitlab.formats.jdbc.dialects;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.Dialect;
import org.splitlab.formats.jdbc.sql.Catalog;
import org.splitlab.formats.jdbc.sql.Session;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueReaders;

/** For a database that has no dialect. It relies on what every driver does, and trusts no declared type. */
final class GenericDialect extends Dialect {
    @Override
    public boolean accepts(String url) {
        return true;
    }

    /** Drivers agree on no SQLSTATE for this, so the catalog is asked. */
    @Override
    public boolean isMissingTable(Session session, List<String> table, SQLException failure) throws SQLException {
        return super.isMissingTable(session, table, failure)
                || Catalog.type(session, table).isEmpty();
    }

    @Override
    public Optional<String> sortExpression(Session session, Column column) {
        return switch (column.type()) {
            case Types.ARRAY,
                    Types.STRUCT,
                    Types.JAVA_OBJECT,
                    Types.SQLXML,
                    Types.BLOB,
                    Types.CLOB,
                    Types.NCLOB,
                    Types.LONGVARCHAR,
                    Types.LONGVARBINARY -> Optional.empty();
            default -> Optional.of(column.sql());
        };
    }

    /** As text, a date or time is read by the database, and not by the driver in the JVM's zone. */
    @Override
    public int boundType(Column column) {
        if (column.holds(BigInteger.class) || column.holds(BigDecimal.class)) {
            return Types.DECIMAL;
        }
        return switch (column.type()) {
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> Types.DOUBLE;
            default -> column.isInteger() || column.isBinary() ? super.boundType(column) : Types.VARCHAR;
        };
    }

    @Override
    public boolean bindsExactly(Column column) {
        return column.isInteger() || column.holds(BigDecimal.class) || column.holds(String.class);
    }

    @Override
    public ColumnMapping toColumnMapping(Session session, Column column) {
        ColumnMapping standard = super.toColumnMapping(session, column);
        return switch (standard.type()) {
            case INT32, INT64, UNSIGNED_INT64, DECIMAL, FLOAT, DOUBLE -> standard.readBy(ValueReaders::byClass);
            case DATE, TIME, TIMESTAMP -> standard.readBy(new DateTimeReader(standard));
            default -> standard;
        };
    }

    /** Many drivers print a timestamp in the JVM's zone, and so move one that a clock change skips there. */
    @Override
    public @Nullable String readAsText(ResultSet row, int index, Column column) throws SQLException {
        if (column.type() != Types.TIMESTAMP) {
            return row.getString(index);
        }
        Calendar utc = DateTimeReader.utcCalendar();
        Timestamp value = row.getTimestamp(index, utc);
        if (value == null) {
            return null;
        }
        utc.setTime(value);
        return String.format(Locale.ROOT, "%1$tF %1$tT.%2$09d", utc, value.getNanos());
    }
}
