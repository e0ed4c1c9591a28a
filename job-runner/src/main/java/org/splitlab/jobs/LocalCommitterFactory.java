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
import org.splitlab.formats.settings.Defaults;

/** Commits our own local jobs: it makes room for {@link ManyTasks}, and spares an object store its copies. */
final class LocalCommitterFactory extends PathOutputCommitterFactory {
    /** A committer that the user chose, or that the output's file system needs, stays. */
    static void install(Configuration conf, Path output) {
        String ofScheme = COMMITTER_FACTORY_SCHEME + "." + output.toUri().getScheme();
        // S3A's factory, left to itself, makes the plain committer.
        boolean plain = conf.getTrimmed(ofScheme, "").isEmpty()
                || (ObjectStores.holds(output)
                        && !Defaults.isGiven(conf, ofScheme)
                        && conf.getTrimmed("fs.s3a.committer.name", "file").equals("file"));
        if (plain && conf.getTrimmed(COMMITTER_FACTORY_CLASS, "").isEmpty()) {
            conf.set(ofScheme, LocalCommitterFactory.class.getName());
        }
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
