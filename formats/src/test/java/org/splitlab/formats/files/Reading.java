package org.splitlab.formats.files;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

/** Plans and reads as a job would, without the job. */
final class Reading {
    private static final Configuration DEFAULTS = new Configuration();

    static {
        // Read Hadoop's XML once, and not again for every copy.
        DEFAULTS.size();
    }

    final Job job = Job.getInstance(DEFAULTS);

    record Line(String path, long offset, String text) {}

    Reading(java.nio.file.Path... inputs) throws IOException {
        FileInputFormat.setInputPaths(
                job, Arrays.stream(inputs).map(Reading::path).toArray(Path[]::new));
    }

    static Path path(java.nio.file.Path local) {
        return new Path("file", null, local.toString());
    }

    Reading with(String key, Object value) {
        job.getConfiguration().set(key, value.toString());
        return this;
    }

    List<InputSplit> splits() throws IOException {
        return new BalancedCombineInputFormat().getSplits(job);
    }

    List<String> texts() throws IOException, InterruptedException {
        return read(splits()).stream().map(Line::text).toList();
    }

    /** In the order of the chunks' places in their files. */
    List<Line> read(List<InputSplit> splits) throws IOException, InterruptedException {
        List<CombineFileSplit> inOrder = splits.stream()
                .map(CombineFileSplit.class::cast)
                .sorted(Comparator.comparingLong(split -> split.getOffset(0)))
                .toList();
        TaskAttemptContext task = new TaskAttemptContextImpl(job.getConfiguration(), new TaskAttemptID());
        List<Line> lines = new ArrayList<>();
        for (CombineFileSplit split : inOrder) {
            try (RecordReader<WordOffset, Text> reader =
                    new BalancedCombineInputFormat().createRecordReader(split, task)) {
                reader.initialize(split, task);
                while (reader.nextKeyValue()) {
                    lines.add(new Line(
                            reader.getCurrentKey().path(),
                            reader.getCurrentKey().offset(),
                            reader.getCurrentValue().toString()));
                }
            }
        }
        return lines;
    }

    /** One file split every so many bytes, in order. */
    static List<InputSplit> splitEvery(java.nio.file.Path file, long size) throws IOException {
        long length = Files.size(file);
        return LongStream.iterate(0, offset -> offset < length, offset -> offset + size)
                .<InputSplit>mapToObj(offset -> new CombineFileSplit(
                        new Path[] {path(file)},
                        new long[] {offset},
                        new long[] {Math.min(size, length - offset)},
                        new String[0]))
                .toList();
    }
}
