package org.splitlab.formats.jdbc.sql;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * A key's value at a split boundary, in a text that the database reads back as the same value.
 *
 * @param text hexadecimal digits if the type is {@link Types#VARBINARY}
 * @param type one of {@link Types}, which tells how to bind the text
 * @param typeName the type to cast to, for a database that needs one; otherwise empty
 */
public record Bound(String text, int type, String typeName) {
    /** A value of the current row, to be bound as this type; null for NULL. */
    public static @Nullable Bound read(ResultSet row, int index, int type) throws SQLException {
        if (type == Types.VARBINARY) {
            byte[] bytes = row.getBytes(index);
            return bytes == null ? null : new Bound(HexFormat.of().formatHex(bytes), type, "");
        }
        String text = row.getString(index);
        return text == null ? null : new Bound(text, type, "");
    }

    public static Bound ofText(String text) {
        return new Bound(text, Types.VARCHAR, "");
    }

    public Bound castTo(String otherTypeName) {
        return new Bound(text, type, otherTypeName);
    }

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
