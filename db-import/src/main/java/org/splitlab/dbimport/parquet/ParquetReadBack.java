package org.splitlab.dbimport.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.dbimport.validation.CanonicalText;

/** Reads a Parquet file's values by the types that the file itself states. */
final class ParquetReadBack {
    private ParquetReadBack() {}

    static void read(Path file, Configuration conf, CanonicalRows rows) throws IOException {
        // Without these, Parquet parses Hadoop's default settings anew for each file.
        ParquetReadOptions options = HadoopReadOptions.builder(conf).build();
        try (ParquetFileReader reader = ParquetFileReader.open(HadoopInputFile.fromPath(file, conf), options)) {
            MessageType schema = reader.getFileMetaData().getSchema();
            for (PageReadStore group; (group = reader.readNextRowGroup()) != null; ) {
                ColumnReadStore store = new ColumnReadStoreImpl(
                        group,
                        new DummyRecordConverter(schema).getRootConverter(),
                        schema,
                        reader.getFileMetaData().getCreatedBy());
                List<ColumnReader> columns =
                        schema.getColumns().stream().map(store::getColumnReader).toList();
                for (long row = 0; row < group.getRowCount(); row++) {
                    for (ColumnReader column : columns) {
                        rows.add(column.getCurrentDefinitionLevel() == 0 ? null : text(column));
                        column.consume();
                    }
                    rows.endRow();
                }
            }
        }
    }

    private static String text(ColumnReader column) {
        PrimitiveType type = column.getDescriptor().getPrimitiveType();
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        return switch (type.getPrimitiveTypeName()) {
            case BOOLEAN -> Boolean.toString(column.getBoolean());
            case FLOAT -> Float.toString(column.getFloat());
            case DOUBLE -> Double.toString(column.getDouble());
            case INT32 -> integer(column.getInteger(), meaning);
            case INT64 -> integer(column.getLong(), meaning);
            default -> bytes(column.getBinary().getBytes(), meaning);
        };
    }

    private static String integer(long value, @Nullable LogicalTypeAnnotation meaning) {
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return BigDecimal.valueOf(value, decimal.getScale()).toString();
        }
        if (meaning instanceof DateLogicalTypeAnnotation) {
            return LocalDate.ofEpochDay(value).toString();
        }
        if (meaning instanceof TimestampLogicalTypeAnnotation timestamp) {
            return LocalDate.EPOCH
                    .atStartOfDay()
                    .plus(value, ChronoUnit.valueOf(timestamp.getUnit().name()))
                    .toString();
        }
        return meaning instanceof IntLogicalTypeAnnotation integer && !integer.isSigned()
                ? Long.toUnsignedString(value)
                : Long.toString(value);
    }

    private static String bytes(byte[] value, @Nullable LogicalTypeAnnotation meaning) {
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return new BigDecimal(new BigInteger(value), decimal.getScale()).toString();
        }
        return meaning == null ? CanonicalText.of(value) : new String(value, UTF_8);
    }
}
