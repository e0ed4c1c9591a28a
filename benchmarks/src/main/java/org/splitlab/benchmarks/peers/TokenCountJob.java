package org.splitlab.benchmarks.peers;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** {@code TokenCountJob -D mapreduce.job.inputformat.class=… INPUT OUTPUT}: a word count from Hadoop's own classes. */
public final class TokenCountJob {
    private TokenCountJob() {}

    public static void main(String[] args) throws Exception {
        GenericOptionsParser options = new GenericOptionsParser(args);
        Job job = Job.getInstance(options.getConfiguration());
        FileInputFormat.addInputPath(job, new Path(options.getRemainingArgs()[0]));
        FileOutputFormat.setOutputPath(job, new Path(options.getRemainingArgs()[1]));
        job.setMapperClass(TokenCounterMapper.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }
}
