package org.splitlab.dbimport;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.time.DateTimeException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;

/** Turns the CSV line at a {@link Field} cursor into a Parquet record. */
final class ParquetRows extends WriteSupport<Field> {
    private static final int SHOWN_LENGTH = 60;

    private final String[] names;
    private final ParquetField[] fields;
    private final MessageType schema;
    private @Nullable RecordConsumer out;

    ParquetRows(List<ColumnMapping> columns) {
        names = columns.stream().map(ColumnMapping::name).toArray(String[]::new);
        fields = columns.stream().map(column -> column.parquet().get()).toArray(ParquetField[]::new);
        schema = new MessageType(
                "row",
                IntStream.range(0, names.length)
                        .<Type>mapToObj(i -> fields[i].type().named(names[i]))
                        .toList());
    }

    @Override
    @SuppressWarnings("deprecation") // Deprecated, and yet the one to implement.
    public WriteContext init(Configuration conf) {
        return new WriteContext(schema, Map.of());
    }

    @Override
    public void prepareForWrite(RecordConsumer consumer) {
        out = consumer;
    }

    @Override
    public void write(Field field) {
        RecordConsumer out = requireNonNull(this.out);
        out.startMessage();
        for (int i = 0; i < fields.length; i++) {
            if (field.advance()) {
                out.startField(names[i], i);
                try {
                    fields[i].writer().accept(field, out);
                } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
                    throw new UncheckedIOException(refusal(i, field.toString(), e));
                }
                out.endField(names[i], i);
            }
        }
        out.endMessage();
    }

    private InputException refusal(int column, String value, RuntimeException cause) {
        PrimitiveType type = schema.getType(column).asPrimitiveType();
        return new InputException(
                "The column " + names[column] + " holds "
                        + org.apache.commons.lang3.StringUtils.abbreviate(value, SHOWN_LENGTH) + ", which Parquet's "
                        + Objects.requireNonNullElse(type.getLogicalTypeAnnotation(), type.getPrimitiveTypeName())
                        + " can't hold. Import to CSV, or CAST the column in a --query.",
                cause);
    }
}
