package org.splitlab.dbimport.csv;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/** Writes the lines of each batch as they are. */
final class LineOutputFormat extends FileOutputFormat<LongWritable, LineBatch> {
    @Override
    public RecordWriter<LongWritable, LineBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
        Configuration conf = task.getConfiguration();
        CompressionCodec codec = getCompressOutput(task)
                ? ReflectionUtils.newInstance(getOutputCompressorClass(task, GzipCodec.class), conf)
                : null;
        Path file = getDefaultWorkFile(task, codec == null ? "" : codec.getDefaultExtension());
        OutputStream plain = file.getFileSystem(conf).create(file, false);
        OutputStream out = codec == null ? plain : codec.createOutputStream(plain);
        return new RecordWriter<>() {
            private boolean headerDue = CsvOutput.from(conf).header();

            @Override
            public void write(LongWritable firstRow, LineBatch batch) throws IOException {
                if (headerDue) {
                    Utf8Builder header = new Utf8Builder();
                    batch.newWriter(conf, header)
                            .writeRow(batch.columns().stream()
                                    .map(mapping -> mapping.column().name())
                                    .toArray());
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
