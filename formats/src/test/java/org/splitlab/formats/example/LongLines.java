package org.splitlab.formats.example;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.WordOffset;

/** Lists the lines of more than 72 bytes, with their file and offset. */
public class LongLines extends Mapper<WordOffset, Text, WordOffset, Text> {
    @Override
    protected void map(WordOffset place, Text line, Context context) throws IOException, InterruptedException {
        if (line.getLength() > 72) {
            context.write(place, line);
        }
    }

    public static Job job(Configuration conf, Path input, Path output) throws IOException {
        Job job = Job.getInstance(conf, "long lines");
        job.setJarByClass(LongLines.class);
        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setMapperClass(LongLines.class);
        job.setOutputKeyClass(WordOffset.class);
        FileInputFormat.addInputPath(job, input);
        FileOutputFormat.setOutputPath(job, output);
        return job;
    }
}
