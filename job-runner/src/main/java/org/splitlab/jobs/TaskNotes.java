package org.splitlab.jobs;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;

/**
 * Carries a few lines of text from each task to the driver, where a counter won't do. A task's notes are one small
 * file that is committed with its output, so of several attempts only the successful one is read.
 */
public final class TaskNotes {
    /** Where they are within the job's output, until the driver sets them aside. */
    static final String DIRECTORY = "_notes";

    private static final String SET_ASIDE = "splitlab.job.notes.dir";

    private TaskNotes() {}

    /** Leaves the task's notes on a topic. It does nothing in a job that {@link JobRunner} didn't start. */
    public static void write(TaskAttemptContext task, String topic, List<String> notes) throws IOException {
        Configuration conf = task.getConfiguration();
        if (conf.getRaw(SET_ASIDE) == null || notes.isEmpty()) {
            return;
        }
        Path file = new Path(
                workDirectory(task),
                DIRECTORY + "/" + topic + "/"
                        + task.getTaskAttemptID().getTaskID().getId());
        try (DataOutputStream out = file.getFileSystem(conf).create(file, true)) {
            WritableUtils.writeStringArray(out, notes.toArray(String[]::new));
        }
    }

    /** Where an attempt writes the files that are to be committed with its output. */
    public static Path workDirectory(TaskAttemptContext task) throws IOException {
        return PathOutputCommitterFactory.createCommitter(FileOutputFormat.getOutputPath(task), task)
                .getWorkPath();
    }

    static void collectIn(Path directory, Configuration conf) {
        conf.set(SET_ASIDE, directory.toString());
    }

    static List<String> read(Configuration conf, String topic) throws IOException {
        Path directory = new Path(conf.getRaw(SET_ASIDE), topic);
        FileSystem fs = directory.getFileSystem(conf);
        if (!fs.exists(directory)) {
            return List.of();
        }
        FileStatus[] files = fs.listStatus(directory);
        Arrays.sort(
                files,
                Comparator.comparingInt(file -> Integer.parseInt(file.getPath().getName())));
        List<String> notes = new ArrayList<>();
        for (FileStatus file : files) {
            try (DataInputStream in = fs.open(file.getPath())) {
                Collections.addAll(notes, WritableUtils.readStringArray(in));
            }
        }
        return notes;
    }
}
