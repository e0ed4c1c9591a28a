package org.splitlab.dbimport;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.function.Supplier;
import org.splitlab.formats.jdbc.Column;
import org.splitlab.formats.jdbc.Session;
import org.splitlab.formats.jdbc.Source;

/**
 * All that a column's type means to an import: how a value becomes PostgreSQL's text for it, and how that text becomes a
 * Parquet value. PostgreSQL itself sends the text ready-made.
 */
record ColumnMapping(String name, Printer printer, Supplier<ParquetField> parquet) {
    /** A FLOAT of up to this many bits is a REAL. */
    private static final int REAL_BITS = 24;

    /** Appends the text of one field of the current row. */
    @FunctionalInterface
    interface Printer {
        /** Returns false, and appends nothing, for NULL. */
        boolean print(ResultSet row, int index, Utf8Builder out) throws SQLException;
    }

    static List<ColumnMapping> of(Source source, Session session) {
        return source.columns().stream()
                .map(column -> of(column, session.isMariaDb()))
                .toList();
    }

    /** The type table. Parquet's side is lazy, so that a CSV import loads none of its classes. */
    static ColumnMapping of(Column column, boolean mariaDb) {
        String name = column.name();
        // First the types that drivers file under a JDBC type that doesn't fit them.
        return switch (column.typeName()) {
            case "uuid" -> new ColumnMapping(name, Printers::text, ParquetField::uuid);
            case "json", "jsonb" -> new ColumnMapping(name, Printers::text, ParquetField::json);
            case "money", "timetz" -> new ColumnMapping(name, Printers::text, ParquetField::string);
            case "bit" ->
                new ColumnMapping(name, Printers::text, mariaDb ? ParquetField::unsignedLong : ParquetField::string);
            case "int unsigned", "integer unsigned" -> new ColumnMapping(name, Printers::integer, ParquetField::int64);
            case "bigint unsigned" -> new ColumnMapping(name, Printers::decimal, ParquetField::unsignedLong);
            case "decfloat" -> new ColumnMapping(name, Printers::decimalFloat, () -> ParquetField.decimal(0, 0));
            case "timestamptz", "timestamp with time zone" ->
                new ColumnMapping(name, Printers::instant, () -> ParquetField.timestamp(true, column.scale()));
            default -> byJdbcType(column, mariaDb);
        };
    }

    private static ColumnMapping byJdbcType(Column column, boolean mariaDb) {
        String name = column.name();
        int scale = column.scale();
        if (column.isBinary()) {
            return new ColumnMapping(name, Printers::binary, ParquetField::binary);
        }
        boolean single = column.type() == Types.FLOAT && column.precision() <= REAL_BITS;
        return switch (single ? Types.REAL : column.type()) {
            case Types.BOOLEAN, Types.BIT -> new ColumnMapping(name, Printers::bool, ParquetField::bool);
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER ->
                new ColumnMapping(name, Printers::integer, ParquetField::int32);
            case Types.BIGINT -> new ColumnMapping(name, Printers::integer, ParquetField::int64);
            case Types.NUMERIC, Types.DECIMAL ->
                new ColumnMapping(name, Printers::decimal, () -> ParquetField.decimal(column.precision(), scale));
            case Types.REAL -> new ColumnMapping(name, Printers::real, ParquetField::real);
            case Types.FLOAT, Types.DOUBLE ->
                new ColumnMapping(name, Printers::doublePrecision, ParquetField::doublePrecision);
            // MariaDB has dates and times that Java has not, such as 0000-00-00 and 838:59:59, so it sends them as
            // text.
            case Types.DATE -> new ColumnMapping(name, mariaDb ? Printers::text : Printers::date, ParquetField::date);
            case Types.TIME ->
                new ColumnMapping(
                        name, mariaDb ? Printers.paddedTime("") : Printers::time, () -> ParquetField.time(scale));
            case Types.TIMESTAMP -> {
                boolean zoned = mariaDb && column.typeName().equals("timestamp");
                yield new ColumnMapping(
                        name,
                        mariaDb ? Printers.paddedTime(zoned ? "+00" : "") : Printers::timestamp,
                        () -> ParquetField.timestamp(zoned, scale));
            }
            case Types.ARRAY -> new ColumnMapping(name, Printers::array, ParquetField::string);
            default -> new ColumnMapping(name, Printers::text, ParquetField::string);
        };
    }
}
