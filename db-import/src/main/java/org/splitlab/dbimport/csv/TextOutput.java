package org.splitlab.dbimport.csv;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.dbimport.TableOutput;
import org.splitlab.dbimport.validation.Fields;

/** Delimited text, which the job's codec may compress. */
public sealed interface TextOutput extends TableOutput permits CsvOutput, UnquotedOutput {
    @Override
    default Class<? extends FileOutputFormat<LongWritable, ?>> outputFormat() {
        return LineOutputFormat.class;
    }

    /** Hands on the text of each field but the header's, without its quotes or escapes. */
    void parse(InputStream text, Fields fields) throws IOException;

    /** Parses a file, which its name may show to be compressed. */
    default void parse(Path file, Configuration conf, Fields fields) throws IOException {
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
        try (InputStream raw = file.getFileSystem(conf).open(file);
                InputStream text = codec == null ? raw : codec.createInputStream(raw)) {
            parse(text, fields);
        }
    }
}
