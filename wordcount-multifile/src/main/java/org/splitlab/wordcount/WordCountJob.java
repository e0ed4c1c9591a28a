package org.splitlab.wordcount;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.messages.UsageException;

/** The driver: which InputFormat, mapper and reducer make up a word count. */
public final class WordCountJob {
    /** The maps have summed and sorted already, so Hadoop's usual 100 MB would only be a cost to allocate. */
    private static final int SORT_BUFFER_MEGABYTES = 16;

    private WordCountJob() {}

    /** The job, ready but for its output path. The given configuration is left as it is. */
    public static Job prepare(Configuration base, WordCountOptions options) throws IOException {
        Job job = Job.getInstance(base, "splitlab wordcount");
        Configuration conf = job.getConfiguration();
        job.setJarByClass(WordCountJob.class);

        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setMapperClass(WordCountMapper.class);
        job.setReducerClass(WordCountReducer.class);
        job.setOutputFormatClass(CountOutputFormat.class);
        // A partitioner that was given for this run stays, so that it is refused below and not silently dropped.
        if (!Defaults.isGivenForThisRun(conf, MRJobConfig.PARTITIONER_CLASS_ATTR)) {
            job.setPartitionerClass(WordPartitioner.class);
        }

        job.setMapOutputKeyClass(Text.class);
        job.setMapOutputValueClass(BytesWritable.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);

        options.input().applyTo(job);
        // A count needs no offsets, so bzip2 and transcoded files can be split.
        conf.setIfUnset(FileSettings.EXACT_OFFSETS, "false");
        Defaults.apply(conf, MRJobConfig.IO_SORT_MB, SORT_BUFFER_MEGABYTES);

        int reducers = Objects.requireNonNullElseGet(options.reducers(), job::getNumReduceTasks);
        if (reducers < 1 || reducers > WordCountOptions.MAX_REDUCERS) {
            throw new UsageException(MRJobConfig.NUM_REDUCES + " must be from 1 to " + WordCountOptions.MAX_REDUCERS
                    + ", not " + reducers + ".");
        }
        job.setNumReduceTasks(reducers);
        ShuffleCheck.verify(job);

        conf.setBoolean(WordSettings.PER_FILE, options.perFile() || WordSettings.perFile(conf));
        conf.setInt(WordSettings.TOP, options.top() > 0 ? options.top() : WordSettings.top(conf));
        return job;
    }
}
