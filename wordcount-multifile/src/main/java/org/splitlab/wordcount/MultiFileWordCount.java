package org.splitlab.wordcount;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.StagedOutput;

/** Counts the words of any number of files, as a {@link Tool} or from a program. */
public final class MultiFileWordCount extends Configured implements Tool {
    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new MultiFileWordCount(), args));
    }

    /** Runs the job and publishes its output. A failure leaves no output, and any earlier one as it was. */
    public static WordCountResult count(
            Configuration conf, WordCountOptions options, Destination destination, JobProgress progress)
            throws IOException, InterruptedException {
        Job job = WordCountJob.prepare(conf, options);
        try (StagedOutput output = destination.stage(job)) {
            TextJob planned = TextJob.plan(job);
            FinishedJob finished = JobRunner.run(planned.job(), output, progress);
            WordCountResult result = new WordCountResult(
                    planned.summarize(finished, output),
                    finished.count(WordCounter.WORDS),
                    finished.count(WordCounter.DISTINCT_WORDS),
                    WordCountReducer.top(finished));
            output.publish();
            return result;
        }
    }

    /** Takes the arguments of {@code splitlab wordcount}. */
    @Override
    public int run(String[] args) throws InterruptedException {
        return WordCountArguments.runTool(Objects.requireNonNullElseGet(getConf(), Configuration::new), args);
    }
}
