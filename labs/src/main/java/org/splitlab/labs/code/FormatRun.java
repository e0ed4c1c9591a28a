package org.splitlab.labs.code;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.userjobs.UserFrames;

/** Calls a format as a job does: one instance plans, and a new one reads each split, which has been serialised. */
final class FormatRun {
    /** Several times what the largest test case holds. */
    private static final int MAX_CHARACTERS = 2 << 20;

    private static final int MAX_FAILURE_CHARACTERS = 4000;

    private final Class<?> format;
    private final Job job;
    private final Map<String, Integer> chunks = new HashMap<>();
    private final List<InputFile.Line> records = new ArrayList<>();
    private @Nullable Integer maps;
    private long characters;
    private @Nullable Configuration taskConf;

    FormatRun(Class<?> format, Configuration conf, Path input) throws IOException {
        this.format = format;
        job = Job.getInstance(conf);
        FileInputFormat.setInputPaths(job, new org.apache.hadoop.fs.Path(input.toUri()));
    }

    Observation observe() {
        try {
            for (CombineFileSplit split : plan()) {
                if (!read(WritableUtils.clone(split, job.getConfiguration()))) {
                    return observation("The reader gave far more than the input holds, and was stopped. nextKeyValue"
                            + " must move on with each call, and return false at the end of its chunk.");
                }
            }
            return observation(null);
        } catch (Throwable thrown) {
            return observation((maps == null ? "Making the splits" : "Reading a split") + " failed.\n"
                    + StringUtils.abbreviate(UserFrames.of(thrown), MAX_FAILURE_CHARACTERS));
        }
    }

    private List<CombineFileSplit> plan() throws IOException, InterruptedException {
        List<CombineFileSplit> splits = new ArrayList<>();
        for (InputSplit split : newFormat(job.getConfiguration()).getSplits(job)) {
            splits.add((CombineFileSplit) split);
            List.of(((CombineFileSplit) split).getPaths())
                    .forEach(path -> chunks.merge(path.getName(), 1, Integer::sum));
        }
        maps = splits.size();
        return splits;
    }

    /** Returns whether the reader came to an end. */
    private boolean read(InputSplit split) throws IOException, InterruptedException {
        TaskAttemptContext context = new TaskAttemptContextImpl(
                new Configuration(job.getConfiguration()), new TaskAttemptID("lab", 1, TaskType.MAP, 0, 0));
        taskConf = context.getConfiguration();
        try (RecordReader<?, ?> reader = newFormat(taskConf).createRecordReader(split, context)) {
            reader.initialize(split, context);
            while (reader.nextKeyValue()) {
                InputFile.Line line = new InputFile.Line(
                        String.valueOf(reader.getCurrentKey()), String.valueOf(reader.getCurrentValue()));
                // Ten more for each record, so that endless empty ones are stopped too.
                characters += line.key().length() + line.value().length() + 10;
                if (characters > MAX_CHARACTERS) {
                    return false;
                }
                records.add(line);
                reader.getProgress();
            }
        }
        return true;
    }

    private InputFormat<?, ?> newFormat(Configuration conf) {
        return (InputFormat<?, ?>) ReflectionUtils.newInstance(format, conf);
    }

    private Observation observation(@Nullable String failure) {
        // CombineFileRecordReader sets this as it turns to each chunk.
        String lastFile = taskConf == null ? "" : taskConf.get(MRJobConfig.MAP_INPUT_FILE, "");
        return new Observation(maps, chunks, records, failure, FilenameUtils.getName(lastFile));
    }
}
