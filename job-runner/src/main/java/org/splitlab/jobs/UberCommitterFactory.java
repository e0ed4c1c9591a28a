package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.splitlab.formats.files.listing.ObjectStores;

/**
 * Commits an uber job's task without asking the master whether another attempt has. It has no other, and it would ask
 * before the master is ready to answer, and then sleep for a second.
 */
final class UberCommitterFactory extends PathOutputCommitterFactory {
    static void install(Configuration conf, Path output) {
        if (!ObjectStores.holds(output)
                && CommitterFactories.installUnlessChosen(conf, output, UberCommitterFactory.class)) {
            // Version 1 keeps apart the tasks of a master that YARN has given up on and those of its successor.
            conf.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
        }
    }

    @Override
    public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext task) throws IOException {
        return new FileOutputCommitter(output, task) {
            /** Hadoop calls it once, when the task has closed its files. */
            @Override
            public boolean needsTaskCommit(TaskAttemptContext finished) throws IOException {
                if (super.needsTaskCommit(finished)) {
                    commitTask(finished);
                }
                return false;
            }
        };
    }
}
