package org.splitlab.samples.wordcount.balanced;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.samples.wordcount.classic.SumReducer;
import org.splitlab.samples.wordcount.classic.WordMapper;

/**
 * The classic mapper and reducer on splitlab's format, which takes the place of an InputFormat, a RecordReader and a key.
 * It also chooses the number of maps, and reads subdirectories, archives and UTF-16.
 */
public class BalancedWordCount extends Configured implements Tool {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        if (args.length < 2) {
            System.err.println("Arguments: [generic options] INPUT... OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "wordcount-balanced");
        job.setJarByClass(BalancedWordCount.class);
        for (int index = 0; index < args.length - 1; index++) {
            FileInputFormat.addInputPath(job, new Path(args[index]));
        }
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setMapperClass(WordMapper.class);
        job.setCombinerClass(SumReducer.class);
        job.setReducerClass(SumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new BalancedWordCount(), args));
    }
}
