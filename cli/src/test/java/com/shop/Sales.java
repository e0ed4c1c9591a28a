package com.shop;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Sums the lines CUSTOMER,AMOUNT by customer, with a discount from 100 on. Takes INPUT OUTPUT. */
public final class Sales {
    private Sales() {}

    public static class Amounts extends Mapper<Object, Text, Text, IntWritable> {
        @Override
        protected void map(Object offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(context.getConfiguration().get("sales.separator", ","), -1);
            int amount = Integer.parseInt(fields[1]);
            if (amount >= 100) {
                context.getCounter("Sales", "discounts").increment(1);
                amount -= 10;
            }
            context.getCounter("Timing", "nanos").increment(System.nanoTime() % 1000);
            context.write(
                    new Text(fields[0] + context.getConfiguration().get("sales.token", "")), new IntWritable(amount));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration(), "sales");
        job.setJarByClass(Sales.class);
        job.setInputFormatClass(CombineTextInputFormat.class);
        job.setMapperClass(Amounts.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.out.println("Summing " + args[0]);
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }

    /** Sums the directory sales, and then moves that beside its output, as a copy would. Takes OUTPUT. */
    public static class Archiving {
        public static void main(String[] args) throws Exception {
            Job job = Job.getInstance(new Configuration());
            FileInputFormat.addInputPath(job, new Path("sales"));
            FileOutputFormat.setOutputPath(job, new Path(args[0]));
            job.waitForCompletion(false);
            FileSystem fs = FileSystem.get(job.getConfiguration());
            FileUtil.copy(fs, new Path("sales"), fs, new Path(args[0] + "-done"), true, job.getConfiguration());
        }
    }

    /** Drivers that give nothing to record. Takes the fault's name and OUTPUT. */
    public static class Faulty {
        public static void main(String[] args) throws Exception {
            Files.createDirectory(java.nio.file.Path.of(args[1]));
            System.out.println("Usage: sales INPUT OUTPUT");
            switch (args[0]) {
                case "throws" -> throw new IllegalStateException("no price list");
                case "moves" -> Files.move(java.nio.file.Path.of(args[2], "b"), java.nio.file.Path.of(args[1], "b"));
                case "exits" -> System.exit(2);
                case "hangs" -> {
                    Process helper = new ProcessBuilder("sleep", "600").start();
                    Files.writeString(
                            java.nio.file.Path.of("pids"),
                            ProcessHandle.current().pid() + "\n" + helper.pid());
                    helper.waitFor();
                }
                default -> {}
            }
        }
    }
}
