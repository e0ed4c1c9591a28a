package org.splitlab.mapcounts.files;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.ReflectionUtils;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.jobs.PlannedJob;
import org.splitlab.mapcounts.ScratchRun;
import org.splitlab.mapcounts.UnsetSettings;

/** Lets one word count run under any file format: the splits are a {@link PlannedJob}'s, the reader the format's. */
public final class ComparedInputFormat extends InputFormat<WordOffset, Text> {
    /** The class of the InputFormat that makes the readers. */
    static final String READER = "splitlab.compare.reader";

    @Override
    public List<InputSplit> getSplits(JobContext job) {
        throw new UnsupportedOperationException("The job is submitted with its splits");
    }

    @Override
    public RecordReader<WordOffset, Text> createRecordReader(InputSplit split, TaskAttemptContext task)
            throws IOException, InterruptedException {
        Configuration conf = task.getConfiguration();
        ScratchRun.countMap(task);
        UnsetSettings.applyInTask(conf);
        Object format = ReflectionUtils.newInstance(conf.getClass(READER, null), conf);
        return new Lines(
                format instanceof org.apache.hadoop.mapred.InputFormat<?, ?> old
                                && split instanceof org.apache.hadoop.mapred.InputSplit
                        ? new OldApiReader<>(old, split, conf)
                        : ((InputFormat<?, ?>) format).createRecordReader(split, task));
    }

    /** A reader's lines, under a key of the type that the mapper takes. */
    private static final class Lines extends RecordReader<WordOffset, Text> {
        private final RecordReader<?, ?> reader;
        private final WordOffset noOffset = new WordOffset("/", 0);

        Lines(RecordReader<?, ?> reader) {
            this.reader = reader;
        }

        @Override
        public void initialize(InputSplit split, TaskAttemptContext task) throws IOException, InterruptedException {
            reader.initialize(split, task);
        }

        @Override
        public boolean nextKeyValue() throws IOException, InterruptedException {
            return reader.nextKeyValue();
        }

        @Override
        public WordOffset getCurrentKey() throws IOException, InterruptedException {
            return reader.getCurrentKey() instanceof WordOffset offset ? offset : noOffset;
        }

        @Override
        public Text getCurrentValue() throws IOException, InterruptedException {
            Object value = reader.getCurrentValue();
            if (value instanceof BytesWritable bytes) {
                return new Text(bytes.copyBytes());
            }
            return value instanceof Text text ? text : new Text(String.valueOf(value));
        }

        @Override
        public float getProgress() throws IOException, InterruptedException {
            return reader.getProgress();
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}
