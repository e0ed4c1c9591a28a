package org.splitlab.dbimport.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.CodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.ValueBatch;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/**
 * Writes flat rows straight to the columns of a Parquet file, and checks the row group's size after every batch, so large
 * values can't overfill it. Parquet's own {@code ParquetWriter} is safe from that only if it checks after every row. On
 * five million rows of six columns it then took 37% more CPU time than this class, and 14% more with its default checks.
 */
final class ParquetBatchWriter implements Closeable {
    /** A row group is built in memory, and in local mode all maps share one heap. */
    private static final long ROW_GROUP_BYTES = 32L << 20;

    /** Without it, Hive takes a date before 1582 for one of the Julian calendar. */
    private static final Map<String, String> METADATA = Map.of("writer.date.proleptic", "true");

    private final ParquetProperties properties;
    private final ParquetColumn[] columns;
    private final MessageType schema;
    private final BytesInputCompressor compressor;
    private final ParquetFileWriter file;
    private @Nullable RowGroup group;

    ParquetBatchWriter(Path path, Configuration conf, List<ColumnMapping> mappings, CompressionCodecName codec)
            throws IOException {
        List<ParquetTypes.StoredType> types = ParquetTypes.of(mappings, conf);
        columns = new ParquetColumn[types.size()];
        Arrays.setAll(columns, i -> new ParquetColumn(mappings.get(i).column().name(), types.get(i)));
        schema = new MessageType(
                "row", Stream.of(columns).<Type>map(ParquetColumn::type).toList());
        properties = properties(schema);
        compressor = new CodecFactory(conf, properties.getPageSizeThreshold()).getCompressor(codec);
        file = new ParquetFileWriter(
                HadoopOutputFile.fromPath(path, conf),
                schema,
                ParquetFileWriter.Mode.CREATE,
                ROW_GROUP_BYTES,
                0,
                null,
                properties);
        file.start();
    }

    /** A floating-point column has no statistics: their maximum leaves NaN out, and Spark's filters would then skip it. */
    private static ParquetProperties properties(MessageType schema) {
        ParquetProperties.Builder builder =
                ParquetProperties.builder().withSizeStatisticsEnabled(false).withStatisticsEnabled(false);
        for (Type column : schema.getFields()) {
            PrimitiveTypeName type = column.asPrimitiveType().getPrimitiveTypeName();
            builder.withStatisticsEnabled(
                    column.getName(), type != PrimitiveTypeName.FLOAT && type != PrimitiveTypeName.DOUBLE);
        }
        return builder.build();
    }

    void write(ValueBatch batch) throws IOException {
        if (batch.rows() == 0) {
            return;
        }
        RowGroup open = group == null ? new RowGroup() : group;
        // A group that failed halfway through a row must not be written out on closing.
        group = null;
        open.add(batch);
        if (open.store.getBufferedSize() >= ROW_GROUP_BYTES) {
            open.finish();
        } else {
            group = open;
        }
    }

    @Override
    public void close() throws IOException {
        if (group != null) {
            group.finish();
        }
        file.end(METADATA);
        compressor.release();
    }

    private final class RowGroup {
        private final ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                compressor, schema, properties.getAllocator(), properties.getColumnIndexTruncateLength());
        private final ColumnWriteStore store = properties.newColumnWriteStore(schema, pages);
        private final ColumnWriter[] writers =
                schema.getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
        private long count;

        void add(ValueBatch batch) throws IOException {
            for (@Nullable Object[] row : batch.values()) {
                for (int i = 0; i < row.length; i++) {
                    columns[i].write(row[i], writers[i]);
                }
                store.endRecord();
            }
            count += batch.rows();
        }

        void finish() throws IOException {
            try (pages;
                    store) {
                file.startBlock(count);
                store.flush();
                pages.flushToFileWriter(file);
                file.endBlock();
            }
        }
    }
}
