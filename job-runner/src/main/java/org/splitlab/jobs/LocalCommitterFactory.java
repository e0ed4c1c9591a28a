package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.splitlab.formats.files.listing.ObjectStores;

/** Commits our own local jobs: it makes room for {@link ManyTasks}, and spares an object store its copies. */
final class LocalCommitterFactory extends PathOutputCommitterFactory {
    static void install(Configuration conf, Path output) {
        CommitterFactories.installUnlessChosen(conf, output, LocalCommitterFactory.class);
    }

    @Override
    public PathOutputCommitter createOutputCommitter(Path output, TaskAttemptContext task) throws IOException {
        if (ObjectStores.holds(output)) {
            return new DirectCommitter(output, task);
        }
        return new FileOutputCommitter(output, task) {
            @Override
            public void setupJob(JobContext job) throws IOException {
                ManyTasks.makeRoom(job);
                super.setupJob(job);
            }
        };
    }
}
