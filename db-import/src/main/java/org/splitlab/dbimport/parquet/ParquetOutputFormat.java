package org.splitlab.dbimport.parquet;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.read.ValueBatch;

/** Writes one Parquet file a map, with the schema of its first batch. */
final class ParquetOutputFormat extends FileOutputFormat<LongWritable, ValueBatch> {
    @Override
    public RecordWriter<LongWritable, ValueBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Path file = getDefaultWorkFile(task, ".parquet");
        CompressionCodecName codec = getCompressOutput(task) ? CompressionCodecName.GZIP : CompressionCodecName.SNAPPY;
        return new RecordWriter<>() {
            private @Nullable ParquetBatchWriter writer;

            @Override
            public void write(LongWritable firstRow, ValueBatch batch) throws IOException {
                if (writer == null) {
                    writer = new ParquetBatchWriter(file, task.getConfiguration(), batch.columns(), codec);
                }
                writer.write(batch);
            }

            @Override
            public void close(TaskAttemptContext task) throws IOException {
                if (writer != null) {
                    writer.close();
                }
            }
        };
    }
}
