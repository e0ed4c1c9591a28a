package org.splitlab.jobs;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.local.ScratchDirectory;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.JobSettings;

/** Hadoop's local mode, set up to use the whole machine and to leave nothing behind. */
public final class LocalMode implements Closeable {
    /** What one task of ours needs to do good work; it caps the tasks that share a small heap. */
    private static final long HEAP_PER_TASK = 96L << 20;

    private static final String LOCAL_FILE_SYSTEM = "fs.file.impl";

    private final ScratchDirectory scratch;

    LocalMode(Configuration conf, Path output) throws IOException {
        scratch = ScratchDirectory.create();
        useDirectFileSystem(conf);
        // Local tasks find our classes where this thread does, so a copy of the jar would be wasted.
        conf.unset(MRJobConfig.JAR);
        int slots = slots(conf);
        Defaults.apply(conf, LocalJobRunner.LOCAL_MAX_MAPS, slots);
        Defaults.apply(conf, LocalJobRunner.LOCAL_MAX_REDUCES, slots);
        // Each reducer takes this share of the heap as if it had the JVM to itself.
        Defaults.apply(conf, MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 0.25f / slots);
        // Tasks would report every six seconds, and the progress bar would freeze in between.
        Defaults.apply(conf, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 500);
        Defaults.apply(
                conf,
                "mapreduce.jobtracker.staging.root.dir",
                scratch.plainPath().resolve("staging"));
        if (!Defaults.isGiven(conf, "hadoop.tmp.dir")) {
            Defaults.apply(conf, MRConfig.LOCAL_DIR, scratch.plainPath().resolve("tasks"));
        }
        LocalCommitterFactory.install(conf, output);
        FailFast.enable(conf, scratch.path());
    }

    /** How many tasks share this JVM: one per core in local mode, as far as the heap allows, and one on a cluster. */
    public static int slots(Configuration conf) {
        if (!JobSettings.isLocalMode(conf)) {
            return 1;
        }
        Runtime runtime = Runtime.getRuntime();
        int fitting = (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_TASK));
        return conf.getInt(LocalJobRunner.LOCAL_MAX_MAPS, fitting);
    }

    /** Makes Hadoop's own code reach local files without forking. Not for a configuration that goes to a cluster. */
    public static void useDirectFileSystem(Configuration conf) {
        Defaults.apply(conf, LOCAL_FILE_SYSTEM, UncheckedLocalFileSystem.class.getName());
        // The cache may already hold Hadoop's own class.
        Defaults.apply(conf, "fs.file.impl.disable.cache", true);
    }

    /** S3A buffers what it writes in local files, and under {@code hadoop jar} its class loader can't see our class. */
    static void keepDirectFileSystemFrom(FileSystem store) {
        if (UncheckedLocalFileSystem.class.getName().equals(store.getConf().get(LOCAL_FILE_SYSTEM))) {
            store.getConf().unset(LOCAL_FILE_SYSTEM);
        }
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
