package org.splitlab.dbimport;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopOutputFile;
import org.jspecify.annotations.Nullable;

/** Writes one Parquet file a map, with the schema of its first batch. */
final class ParquetOutputFormat extends FileOutputFormat<NullWritable, RowBatch> {
    /** A row group is built in memory, and in local mode all maps share one heap. */
    private static final long ROW_GROUP_BYTES = 32L << 20;

    /** By default Parquet weighs its buffers every 100 to 10,000 rows, which is too late for large values. */
    private static final int ROWS_BETWEEN_WEIGHINGS = 32;

    @Override
    public RecordWriter<NullWritable, RowBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Path file = getDefaultWorkFile(task, ".parquet");
        return new RecordWriter<>() {
            private final Field cursor = new Field();
            private @Nullable ParquetWriter<Field> writer;

            @Override
            public void write(NullWritable nothing, RowBatch batch) throws IOException {
                if (writer == null) {
                    writer = open(file, batch.columns(), task);
                }
                cursor.startAt(batch);
                for (int row = 0; row < batch.rows(); row++) {
                    writer.write(cursor);
                }
            }

            @Override
            public void close(TaskAttemptContext task) throws IOException {
                if (writer != null) {
                    writer.close();
                }
            }
        };
    }

    private static ParquetWriter<Field> open(Path file, List<ColumnMapping> columns, TaskAttemptContext task)
            throws IOException {
        return new Builder(HadoopOutputFile.fromPath(file, task.getConfiguration()), columns)
                .withConf(task.getConfiguration())
                .withCompressionCodec(getCompressOutput(task) ? CompressionCodecName.GZIP : CompressionCodecName.SNAPPY)
                .withRowGroupSize(ROW_GROUP_BYTES)
                .withMinRowCountForPageSizeCheck(1)
                .withMaxRowCountForPageSizeCheck(ROWS_BETWEEN_WEIGHINGS)
                .build();
    }

    private static final class Builder extends ParquetWriter.Builder<Field, Builder> {
        private final List<ColumnMapping> columns;

        Builder(HadoopOutputFile file, List<ColumnMapping> columns) {
            super(file);
            this.columns = columns;
        }

        @Override
        protected Builder self() {
            return this;
        }

        @Override
        @SuppressWarnings("deprecation") // Deprecated, and yet the one to implement.
        protected WriteSupport<Field> getWriteSupport(Configuration conf) {
            return new ParquetRows(columns);
        }
    }
}
