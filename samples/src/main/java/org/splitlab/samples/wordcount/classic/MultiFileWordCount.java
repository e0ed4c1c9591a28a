package org.splitlab.samples.wordcount.classic;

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

/** Counts words, with many files to a map. It needs nothing but Hadoop and Java 8. */
public class MultiFileWordCount extends Configured implements Tool {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        if (args.length < 2) {
            System.err.println("Arguments: [generic options] INPUT... OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "wordcount-classic");
        job.setJarByClass(MultiFileWordCount.class);
        for (int index = 0; index < args.length - 1; index++) {
            FileInputFormat.addInputPath(job, new Path(args[index]));
        }
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        job.setInputFormatClass(CombineLineInputFormat.class);
        // Without this, a CombineFileInputFormat leaves subdirectories out and says nothing.
        FileInputFormat.setInputDirRecursive(job, true);
        job.setMapperClass(WordMapper.class);
        job.setCombinerClass(SumReducer.class);
        job.setReducerClass(SumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new MultiFileWordCount(), args));
    }
}
