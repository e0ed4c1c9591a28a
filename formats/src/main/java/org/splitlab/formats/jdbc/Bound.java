package org.splitlab.formats.jdbc;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.HexFormat;

/**
 * A key's value where a range begins, in a text that the database reads back as the same value.
 *
 * @param text hexadecimal digits if the type is {@link Types#VARBINARY}
 * @param type one of {@link Types}, which tells how to bind the text
 * @param typeName the type to cast to, for a database that needs one; otherwise empty
 */
record Bound(String text, int type, String typeName) {
    void bind(PreparedStatement statement, int index) throws SQLException {
        switch (type) {
            case Types.BIGINT -> statement.setLong(index, Long.parseLong(text));
            case Types.DECIMAL -> statement.setBigDecimal(index, new BigDecimal(text));
            case Types.DOUBLE -> statement.setDouble(index, Double.parseDouble(text));
            case Types.VARBINARY -> statement.setBytes(index, HexFormat.of().parseHex(text));
            case Types.VARCHAR -> statement.setString(index, text);
            default -> statement.setObject(index, text, type);
        }
    }

    /** The value as a literal, for people to read. */
    @Override
    public String toString() {
        return switch (type) {
            case Types.BIGINT, Types.DECIMAL, Types.DOUBLE -> text;
            case Types.VARBINARY -> "X'" + text + "'";
            default -> "'" + text.replace("'", "''") + "'";
        };
    }
}
