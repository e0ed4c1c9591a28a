package org.splitlab.benchmarks.peers;

import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * {@code LineJob -D mapreduce.job.inputformat.class=… INPUT}: a user's own job that does nothing with its lines, so
 * that its time is the format's. Prints the number of lines.
 */
public final class LineJob {
    private LineJob() {}

    public static void main(String[] args) throws Exception {
        GenericOptionsParser options = new GenericOptionsParser(args);
        Job job = Job.getInstance(options.getConfiguration());
        FileInputFormat.addInputPath(job, new Path(options.getRemainingArgs()[0]));
        job.setMapperClass(IdleMapper.class);
        job.setNumReduceTasks(0);
        job.setOutputFormatClass(NullOutputFormat.class);
        boolean done = job.waitForCompletion(false);
        System.out.println(
                job.getCounters().findCounter(TaskCounter.MAP_INPUT_RECORDS).getValue());
        System.exit(done ? 0 : 1);
    }

    static final class IdleMapper extends Mapper<Object, Text, NullWritable, NullWritable> {
        @Override
        protected void map(Object position, Text line, Context context) {}
    }
}
