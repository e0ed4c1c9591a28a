package org.splitlab.mapcounts;

import java.io.IOException;
import java.time.Duration;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.hadoop.util.LineReader;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.StagedOutput;

/** Runs a job for the digest of its output. The output is read and then removed, never published. */
public final class ScratchRun {
    /** Their base name is a setting. */
    private static final Pattern PART_FILE = Pattern.compile("[^.].*-[mr]-\\d+");

    private enum Counter {
        MAPS
    }

    private ScratchRun() {}

    /** Each map calls this once. Hadoop's own count is missing in local mode, and on YARN includes retries. */
    public static void countMap(TaskAttemptContext map) {
        map.getCounter(Counter.MAPS).increment(1);
    }

    /** Runs the job; {@code reading} adds one line of the job's output to the digest. */
    public static Run of(Job job, JobProgress progress, BiConsumer<Text, OutputDigest> reading)
            throws IOException, InterruptedException {
        Configuration conf = job.getConfiguration();
        // No one else reads this output, so the user's settings for it have no say.
        FileOutputFormat.setCompressOutput(job, false);
        conf.set(TextOutputFormat.SEPARATOR, "\t");
        Path parent = JobSettings.isLocalMode(conf)
                ? new Path(java.nio.file.Path.of(System.getProperty("java.io.tmpdir"))
                        .toUri())
                : FileSystem.get(conf).getHomeDirectory();
        Path unused = new Path(parent, "splitlab-compare-" + UUID.randomUUID());
        try (StagedOutput output = StagedOutput.open(conf, unused, false, StagedOutput.Inputs.NONE)) {
            long started = System.nanoTime();
            FinishedJob done = JobRunner.run(job, output, progress);
            Duration time = Duration.ofNanos(System.nanoTime() - started);
            return new Run((int) done.count(Counter.MAPS), time, read(output.directory(), conf, reading));
        }
    }

    private static OutputDigest read(Path directory, Configuration conf, BiConsumer<Text, OutputDigest> reading)
            throws IOException {
        OutputDigest digest = new OutputDigest();
        FileSystem fs = DirectLocalFileSystem.forPath(directory, conf);
        Text line = new Text();
        for (FileStatus part : fs.listStatus(
                directory, path -> PART_FILE.matcher(path.getName()).matches())) {
            try (LineReader lines = new LineReader(fs.open(part.getPath()))) {
                while (lines.readLine(line) > 0) {
                    reading.accept(line, digest);
                }
            }
        }
        return digest;
    }
}
