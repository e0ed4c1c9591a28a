package readers;

import java.math.BigDecimal;
import java.util.List;

/** One column of a case. Below its last value it holds NULL. */
record Column(String name, Kind kind, String sqlType, List<Value> values) {
    /** A value as SQL, and as it should be read. */
    record Value(String literal, String expected) {}

    String literal(int row) {
        return row < values.size() ? values.get(row).literal() : "NULL";
    }

    /** Null for SQL's NULL. */
    String expected(int row) {
        return row < values.size() ? values.get(row).expected() : null;
    }

    /** Its name with one of its kind's types, to which a decimal adds its scale. */
    String declaration(String type) {
        return name + " " + (kind == Kind.DECIMAL ? type.formatted(scale()) : type);
    }

    private int scale() {
        return values.stream()
                .mapToInt(value -> Math.max(0, new BigDecimal(value.expected()).scale()))
                .max()
                .orElse(0);
    }
}
