package org.splitlab.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.splitlab.formats.InputException;

/**
 * Local mode runs all of a job's maps even after one has failed, and each might wait for the same lock or the same dead
 * server. Hadoop tells nobody of the failure until then, so the task leaves its message in a scratch file.
 */
public final class FailFast {
    private static final String FILE = "splitlab.job.failure.file";

    private FailFast() {}

    static void enable(Configuration conf, Path scratchDirectory) {
        conf.set(FILE, scratchDirectory.resolve("failure").toString());
    }

    /** Takes a step of a task, unless such a step has failed in another task of the same local job. */
    public static <T> T unlessFailed(TaskAttemptContext task, CallableRaisingIOE<T> step) throws IOException {
        String file = task.getConfiguration().getRaw(FILE);
        if (file == null) {
            return step.apply();
        }
        Path failure = Path.of(file);
        if (Files.exists(failure)) {
            throw new InputException(Files.readString(failure));
        }
        try {
            return step.apply();
        } catch (InputException e) {
            Path draft = failure.resolveSibling(task.getTaskAttemptID().toString());
            Files.move(
                    Files.writeString(draft, String.valueOf(e.getMessage())), failure, StandardCopyOption.ATOMIC_MOVE);
            throw e;
        }
    }
}
