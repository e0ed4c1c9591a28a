package org.splitlab.samples.index;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.formats.files.BalancedCombineInputFormat;

/**
 * Lists where each word occurs, as {@code word<TAB>path<TAB>offset,offset,...}. The place is part of the key, so the
 * shuffle sorts each word's places and the reducer need not hold them: a secondary sort.
 */
public class InvertedIndex extends Configured implements Tool {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        if (args.length < 2) {
            System.err.println("Arguments: [generic options] INPUT... OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "inverted-index");
        job.setJarByClass(InvertedIndex.class);
        for (int index = 0; index < args.length - 1; index++) {
            FileInputFormat.addInputPath(job, new Path(args[index]));
        }
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setMapperClass(OccurrenceMapper.class);
        job.setMapOutputKeyClass(Occurrence.class);
        job.setMapOutputValueClass(NullWritable.class);

        job.setPartitionerClass(WordPartitioner.class);
        job.setSortComparatorClass(OccurrenceComparator.class);
        job.setGroupingComparatorClass(WordComparator.class);

        job.setReducerClass(OffsetsReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new InvertedIndex(), args));
    }
}
