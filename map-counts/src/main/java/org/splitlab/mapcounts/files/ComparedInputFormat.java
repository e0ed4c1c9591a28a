package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.mapcounts.UnsetSettings;

/**
 * Lets one job run under any file format. At submission the format plans afresh, from the shared listing and from the
 * settings as they were given, so local mode's reset of {@code mapreduce.job.maps} doesn't reach it. In a task the
 * format's own reader reads; the two of the old API borrow their new-API twins'.
 */
public final class ComparedInputFormat extends InputFormat<WordOffset, Text> {
    private static final String FORMAT = "splitlab.compare.format";

    /** Hadoop makes its own instance of this class, on the submitting thread, and a listing fits no configuration. */
    private static final ThreadLocal<FilePlanner> PLANNER = new ThreadLocal<>();

    static void use(Job job, FilePlanner planner) {
        job.setInputFormatClass(ComparedInputFormat.class);
        job.getConfiguration().set(FORMAT, planner.format().label());
        PLANNER.set(planner);
    }

    static void release() {
        PLANNER.remove();
    }

    @Override
    public List<InputSplit> getSplits(JobContext job) throws IOException {
        TokenCache.obtainTokensForNamenodes(
                job.getCredentials(), FileInputFormat.getInputPaths(job), job.getConfiguration());
        return PLANNER.get().splits();
    }

    @Override
    public RecordReader<WordOffset, Text> createRecordReader(InputSplit split, TaskAttemptContext task)
            throws IOException {
        ScratchRun.countMap(task);
        UnsetSettings.applyInTask(task.getConfiguration());
        return switch (Format.named(task.getConfiguration().get(FORMAT))) {
            case TEXT, TEXT_OLD -> new Lines(new TextInputFormat().createRecordReader(split, task));
            case NLINE -> new Lines(new NLineInputFormat().createRecordReader(split, task));
            case MULTIFILE_OLD, COMBINE -> new Lines(new CombineTextInputFormat().createRecordReader(split, task));
            default -> new BalancedCombineInputFormat().createRecordReader(split, task);
        };
    }

    /** A stock reader's lines under the key that the mapper takes. A word count doesn't look at it. */
    private static final class Lines extends RecordReader<WordOffset, Text> {
        private final RecordReader<LongWritable, Text> stock;
        private final WordOffset key = new WordOffset("/", 0);

        Lines(RecordReader<LongWritable, Text> stock) {
            this.stock = stock;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException, InterruptedException {
            stock.initialize(split, task);
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            return stock.nextKeyValue();
        }

        @Override
        public WordOffset getCurrentKey() {
            return key;
        }

        @Override
        public Text getCurrentValue() throws IOException, InterruptedException {
            return stock.getCurrentValue();
        }

        @Override
        public float getProgress() throws IOException, InterruptedException {
            return stock.getProgress();
        }

        @Override
        public void close() throws IOException {
            stock.close();
        }
    }
}
