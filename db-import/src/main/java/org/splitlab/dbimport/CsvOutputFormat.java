package org.splitlab.dbimport;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes the lines of each batch as they are. */
final class CsvOutputFormat extends FileOutputFormat<NullWritable, RowBatch> {
    @Override
    public RecordWriter<NullWritable, RowBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        CompressionCodec codec = getCompressOutput(task)
                ? ReflectionUtils.newInstance(getOutputCompressorClass(task, GzipCodec.class), conf)
                : null;
        Path file = getDefaultWorkFile(task, codec == null ? "" : codec.getDefaultExtension());
        OutputStream plain = file.getFileSystem(conf).create(file, false);
        OutputStream out = codec == null ? plain : codec.createOutputStream(plain);
        CsvStyle style = CsvStyle.from(conf);
        return new RecordWriter<>() {
            private boolean headerDue = style.header();

            @Override
            public void write(NullWritable nothing, RowBatch batch) throws IOException {
                if (headerDue) {
                    Utf8Builder header = new Utf8Builder();
                    new CsvWriter(style, batch.columns(), header).writeHeader(batch.columns());
                    out.write(header.array(), 0, header.length());
                    headerDue = false;
                }
                out.write(batch.lines().array(), 0, batch.lines().length());
            }

            @Override
            public void close(TaskAttemptContext task) throws IOException {
                out.close();
            }
        };
    }
}
