package org.splitlab.wordcount;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.jobs.JobProgress;

/** Counts the words of any number of files, as a {@link Tool} or from a program. */
public final class MultiFileWordCount extends Configured implements Tool {
    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new MultiFileWordCount(), args));
    }

    /** Runs the job and publishes its output. A failure leaves no output, and any earlier one as it was. */
    public static WordCountResult count(
            Configuration conf, WordCountOptions options, Destination destination, JobProgress progress)
            throws IOException, InterruptedException {
        return TextJob.run(
                WordCountJob.prepare(conf, options),
                destination,
                progress,
                (job, run) -> new WordCountResult(
                        run,
                        job.count(WordCounter.WORDS),
                        job.count(WordCounter.DISTINCT_WORDS),
                        WordCountReducer.top(job)));
    }

    /** Takes the arguments of {@code splitlab wordcount}. */
    @Override
    public int run(String[] args) throws InterruptedException {
        return WordCountArguments.runTool(Objects.requireNonNullElseGet(getConf(), Configuration::new), args);
    }
}
