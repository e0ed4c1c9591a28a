package org.splitlab.dbimport;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.jspecify.annotations.Nullable;

/** Writes one Parquet file a map, with the schema of its first batch. */
final class ParquetOutputFormat extends FileOutputFormat<NullWritable, RowBatch> {
    @Override
    public RecordWriter<NullWritable, RowBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Path file = getDefaultWorkFile(task, ".parquet");
        CompressionCodecName codec = getCompressOutput(task) ? CompressionCodecName.GZIP : CompressionCodecName.SNAPPY;
        return new RecordWriter<>() {
            private @Nullable ParquetPart part;

            @Override
            public void write(NullWritable nothing, RowBatch batch) throws IOException {
                if (part == null) {
                    part = new ParquetPart(file, task.getConfiguration(), batch.columns(), codec);
                }
                part.write(batch);
            }

            @Override
            public void close(TaskAttemptContext task) throws IOException {
                if (part != null) {
                    part.close();
                }
            }
        };
    }
}
