package org.splitlab.samples.wordcount.summing;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;

/** A word count whose mapper does the combining, so that Hadoop sorts each distinct word once a map. */
public class SummingWordCount extends Configured implements Tool {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        if (args.length < 2) {
            System.err.println("Arguments: [generic options] INPUT... OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "wordcount-summing");
        job.setJarByClass(SummingWordCount.class);
        for (int index = 0; index < args.length - 1; index++) {
            FileInputFormat.addInputPath(job, new Path(args[index]));
        }
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        job.setInputFormatClass(BalancedCombineInputFormat.class);
        // The mapper has no use for lines. This way each record is a long run of whole words.
        FileSettings.setDelimiters(job, Delimiters.WHITESPACE);
        // Nor has it a use for offsets, and without them bzip2 files can be split.
        FileSettings.setExactOffsets(job, false);
        job.setMapperClass(SummingMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new SummingWordCount(), args));
    }
}
