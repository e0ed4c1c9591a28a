package org.splitlab.dbimport;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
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
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.jdbc.types.ColumnMapping;

/** One Parquet file in the writing. Its row group is weighed after every batch, so large values can't overfill it. */
final class ParquetPart implements Closeable {
    /** A row group is built in memory, and in local mode all maps share one heap. */
    private static final long ROW_GROUP_BYTES = 32L << 20;

    private final ParquetProperties properties =
            ParquetProperties.builder().withSizeStatisticsEnabled(false).build();
    private final ParquetRows rows;
    private final BytesInputCompressor compressor;
    private final ParquetFileWriter file;
    private @Nullable RowGroup group;

    ParquetPart(Path path, Configuration conf, List<ColumnMapping> columns, CompressionCodecName codec)
            throws IOException {
        rows = new ParquetRows(columns, conf);
        compressor = new CodecFactory(conf, properties.getPageSizeThreshold()).getCompressor(codec);
        file = new ParquetFileWriter(
                HadoopOutputFile.fromPath(path, conf),
                rows.schema(),
                ParquetFileWriter.Mode.CREATE,
                ROW_GROUP_BYTES,
                0,
                null,
                properties);
        file.start();
    }

    void write(RowBatch batch) throws IOException {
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
        file.end(Map.of());
        compressor.release();
    }

    private final class RowGroup {
        private final ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                compressor, rows.schema(), properties.getAllocator(), properties.getColumnIndexTruncateLength());
        private final ColumnWriteStore store = properties.newColumnWriteStore(rows.schema(), pages);
        private final ColumnWriter[] columns =
                rows.schema().getColumns().stream().map(store::getColumnWriter).toArray(ColumnWriter[]::new);
        private long count;

        void add(RowBatch batch) throws IOException {
            rows.write(batch, columns, store::endRecord);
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
