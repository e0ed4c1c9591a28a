package org.splitlab.wordcount;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.jobs.JobProgress;
import org.splitlab.wordcount.tally.WordFinder;

/** Finds where words occur. {@link WordOffset} is the key, so the shuffle alone puts the matches in order. */
public final class LocateJob {
    /** A finished search. */
    public record Result(TextRun run, long matches) {}

    private LocateJob() {}

    /** The job, ready but for its output path. The given configuration is left as it is. */
    public static Job prepare(Configuration base, TextInput input, List<String> words) throws IOException {
        Job job = Job.getInstance(base, "splitlab locate");
        job.setJarByClass(LocateJob.class);
        input.applyTo(job);
        FileSettings.setExactOffsets(job, true);
        WordSettings.setSought(job.getConfiguration(), words);
        // Tried now, so that a word that could never match is an error of the driver and not of every task.
        WordFinder unused = new WordFinder(words, WordSettings.tokens(job.getConfiguration()));

        job.setInputFormatClass(BalancedCombineInputFormat.class);
        job.setMapperClass(LocateMapper.class);
        job.setMapOutputKeyClass(WordOffset.class);
        job.setReducerClass(LocateReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        job.setOutputFormatClass(TextOutputFormat.class);
        // A single reducer gives one order over all matches.
        job.setNumReduceTasks(1);
        Defaults.apply(job.getConfiguration(), MRJobConfig.IO_SORT_MB, 32);
        return job;
    }

    /** Runs the job and publishes {@code path<TAB>offset<TAB>word}. */
    public static Result run(
            Configuration conf, TextInput input, List<String> words, Destination destination, JobProgress progress)
            throws IOException, InterruptedException {
        return TextJob.run(
                prepare(conf, input, words),
                destination,
                progress,
                (job, run) -> new Result(run, job.count(TaskCounter.REDUCE_OUTPUT_RECORDS)));
    }
}
