package com.shop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;
import org.apache.hadoop.util.GenericOptionsParser;

/** Drivers as users write them, faults included. Each takes INPUT OUTPUT. */
public final class Jobs {
    private Jobs() {}

    static Job count(Configuration conf, String[] args, Class<? extends Mapper<?, ?, ?, ?>> mapper) throws IOException {
        Job job = Job.getInstance(conf, mapper.getSimpleName());
        job.setJarByClass(Jobs.class);
        job.setMapperClass(mapper);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job;
    }

    /** Counts lines, fails on one that is no number, and counts the threads that it ran on. */
    public static class Numbers extends Mapper<Object, Text, Text, IntWritable> {
        private static final IntWritable ONE = new IntWritable(1);

        @Override
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            context.getCounter("Threads", Thread.currentThread().getName()).increment(1);
            context.write(new Text("" + Integer.parseInt(line.toString())), ONE);
        }

        /** Exits with 7 after success. */
        public static void main(String[] args) throws Exception {
            GenericOptionsParser options = new GenericOptionsParser(new Configuration(), args);
            Job job = count(options.getConfiguration(), options.getRemainingArgs(), Numbers.class);
            if (job.getConfiguration().getBoolean("combine", false)) {
                job.setInputFormatClass(CombineTextInputFormat.class);
            }
            System.out.println("reduces " + job.getNumReduceTasks());
            System.exit(job.waitForCompletion(false) ? 7 : 1);
        }
    }

    /** Right in Hadoop, and wrong on two threads. */
    public static class StaticText extends Mapper<Object, Text, Text, IntWritable> {
        private static final Text WORD = new Text();

        @Override
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            WORD.set(line);
            Thread.sleep(1);
            context.write(WORD, new IntWritable(1));
        }

        /** Runs two jobs, and doesn't wait for the second. */
        public static void main(String[] args) throws Exception {
            Configuration conf = new Configuration();
            count(conf, args, StaticText.class).waitForCompletion(true);
            FileSystem.get(conf).close();
            Job second = count(conf, new String[] {args[1], args[1] + "-again"}, StaticText.class);
            second.setNumReduceTasks(0);
            second.submit();
        }
    }

    /** Shows which classes and files a job can see. */
    public static class Sees {
        public static void main(String[] names) {
            for (String name : names) {
                try {
                    Class.forName(name);
                    System.out.println(name);
                } catch (ClassNotFoundException e) {
                    System.out.println("no " + name);
                }
            }
        }
    }

    /** The old API, with a mapper that fails. */
    public static class OldApi extends org.apache.hadoop.mapred.MapReduceBase
            implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, LongWritable, Text> {
        @Override
        public void map(
                LongWritable offset,
                Text line,
                org.apache.hadoop.mapred.OutputCollector<LongWritable, Text> output,
                org.apache.hadoop.mapred.Reporter reporter)
                throws IOException {
            output.collect(new LongWritable(Long.parseLong(line.toString())), line);
        }

        public static void main(String[] args) throws IOException {
            JobConf job = new JobConf(OldApi.class);
            job.setMapperClass(OldApi.class);
            org.apache.hadoop.mapred.FileInputFormat.setInputPaths(job, args[0]);
            org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(job, new Path(args[1]));
            org.apache.hadoop.mapred.JobClient.runJob(job);
        }
    }
}
