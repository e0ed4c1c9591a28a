package com.shop;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.WordOffset;

/** A driver that clears its output on HDFS in several ways, and then runs a job on splitlab's format. */
public final class ClusterJobs extends Mapper<WordOffset, Text, LongWritable, Text> {
    @Override
    protected void map(WordOffset place, Text line, Context context) throws IOException, InterruptedException {
        context.write(new LongWritable(Long.parseLong(line.toString())), line);
    }

    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("fs.hdfs.impl", DistributedFileSystem.class.getName());
        Path output = new Path(args[1]);
        DistributedFileSystem hdfs = (DistributedFileSystem) FileSystem.newInstance(conf);
        hdfs.create(new Path(output, "started")).close();
        hdfs.rename(output, output.suffix(".old"));
        FileContext.getFileContext(conf).delete(output, true);
        hdfs.delete(output, true);

        Job job = Job.getInstance(conf, "numbers");
        job.setJarByClass(ClusterJobs.class);
        job.setInputFormatClass(BalancedCombineInputFormat.class);
        FileSettings.setMaps(job, 2);
        job.setMapperClass(ClusterJobs.class);
        job.setNumReduceTasks(0);
        job.setMaxMapAttempts(1);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, output);
        System.exit(job.waitForCompletion(false) ? 0 : 9);
    }
}
