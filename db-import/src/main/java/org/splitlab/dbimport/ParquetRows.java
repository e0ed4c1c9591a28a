package org.splitlab.dbimport;

import java.time.DateTimeException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.splitlab.formats.InputException;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/**
 * Deals the fields of CSV lines to Parquet's columns. Rows are flat, so they skip Parquet's record layer, which keeps
 * track of nesting.
 */
final class ParquetRows {
    /** In Parquet's levels for a flat, optional column: no value repeats, and a value is either there or NULL. */
    static final int NO_REPEAT = 0;

    static final int PRESENT = 1;
    private static final int ABSENT = 0;
    private static final int SHOWN_LENGTH = 60;

    private final ParquetField[] fields;
    private final MessageType schema;

    ParquetRows(List<ColumnMapping> columns, Configuration conf) {
        fields = ParquetTypes.of(columns, conf).stream().map(ParquetField::of).toArray(ParquetField[]::new);
        schema = new MessageType(
                "row",
                IntStream.range(0, fields.length)
                        .<Type>mapToObj(i ->
                                fields[i].type().named(columns.get(i).column().name()))
                        .toList());
    }

    MessageType schema() {
        return schema;
    }

    void write(RowBatch batch, ColumnWriter[] columns, Runnable endOfRow) throws InputException {
        Field field = new Field(batch);
        for (int row = 0; row < batch.rows(); row++) {
            for (int i = 0; i < fields.length; i++) {
                write(field, i, columns[i]);
            }
            endOfRow.run();
        }
    }

    private void write(Field field, int index, ColumnWriter column) throws InputException {
        if (!field.advance()) {
            column.writeNull(NO_REPEAT, ABSENT);
            return;
        }
        try {
            fields[index].writer().accept(field, column);
        } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
            PrimitiveType type = schema.getType(index).asPrimitiveType();
            throw new InputException(
                    "The column " + type.getName() + " holds "
                            + org.apache.commons.lang3.StringUtils.abbreviate(field.toString(), SHOWN_LENGTH)
                            + ", which Parquet's "
                            + Objects.requireNonNullElse(type.getLogicalTypeAnnotation(), type.getPrimitiveTypeName())
                            + " can't hold. Import to CSV, or CAST the column in a --query.",
                    e);
        }
    }
}
