package org.splitlab.formats.jdbc.types;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.splitlab.formats.jdbc.sql.SqlIdentifiers;

/**
 * A column of a table or query, as its driver describes it.
 *
 * @param sql the name in the database's quotes
 * @param type one of {@link Types}
 * @param typeName the database's own name of the type, in lower case
 * @param className the class of its values in Java
 */
public record Column(String name, String sql, int type, String typeName, String className, int precision, int scale) {
    public static List<Column> of(ResultSetMetaData result, SqlIdentifiers names) throws SQLException {
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= result.getColumnCount(); i++) {
            String name = result.getColumnLabel(i);
            columns.add(new Column(
                    name,
                    names.quote(name),
                    result.getColumnType(i),
                    String.valueOf(result.getColumnTypeName(i)).toLowerCase(Locale.ROOT),
                    String.valueOf(result.getColumnClassName(i)),
                    result.getPrecision(i),
                    result.getScale(i)));
        }
        return columns;
    }

    public Column withDigits(int otherPrecision, int otherScale) {
        return new Column(name, sql, type, typeName, className, otherPrecision, otherScale);
    }

    /** An expression of this column's type. */
    public Column computedBy(String expression) {
        return new Column(name, expression, type, typeName, className, precision, scale);
    }

    public boolean holds(Class<?> valueClass) {
        return className.equals(valueClass.getName());
    }

    public boolean isInteger() {
        return type == Types.TINYINT || type == Types.SMALLINT || type == Types.INTEGER || type == Types.BIGINT;
    }

    /** H2 calls a UUID binary too, but has a text for it. */
    public boolean isBinary() {
        return (type == Types.BINARY
                        || type == Types.VARBINARY
                        || type == Types.LONGVARBINARY
                        || type == Types.BLOB
                        || type == Types.JAVA_OBJECT)
                && !typeName.equals("uuid");
    }
}
