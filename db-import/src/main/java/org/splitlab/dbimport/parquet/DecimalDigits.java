package org.splitlab.dbimport.parquet;

import java.math.BigDecimal;
import java.util.OptionalInt;
import org.splitlab.formats.jdbc.types.Column;

/** The most digits that a column's values have on each side of the point, and the decimal type that holds them. */
public final class DecimalDigits {
    /** The widest decimal that Spark, Hive and DuckDB read. */
    public static final int MAX_PRECISION = ParquetTypes.MAX_PRECISION;

    /** The scale of a decimal that declares none, as long as its values allow it. */
    private static final int USUAL_SCALE = 18;

    private int integerDigits;
    private int fractionDigits;

    public void add(BigDecimal value) {
        add(value.precision() - value.scale(), value.scale());
    }

    public void add(DecimalDigits others) {
        add(others.integerDigits, others.fractionDigits);
    }

    private void add(int integer, int fraction) {
        integerDigits = Math.max(integerDigits, integer);
        fractionDigits = Math.max(fractionDigits, fraction);
    }

    /** The scale at which the widest decimal holds all values, if there is one. */
    public OptionalInt widestScale(Column column) {
        int room = MAX_PRECISION - integerDigits;
        int wanted = ParquetTypes.hasDeclaredDigits(column) ? Math.min(column.scale(), USUAL_SCALE) : USUAL_SCALE;
        return fractionDigits > room
                ? OptionalInt.empty()
                : OptionalInt.of(Math.max(fractionDigits, Math.min(wanted, room)));
    }

    /** Whether readers have the declared type, and it holds all values. */
    public boolean fitDeclared(Column column) {
        return ParquetTypes.hasDeclaredDigits(column)
                && column.precision() <= MAX_PRECISION
                && fractionDigits <= column.scale()
                && integerDigits <= column.precision() - column.scale();
    }
}
