package org.splitlab.userjobs.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.util.functional.FunctionRaisingIOE;
import org.splitlab.formats.settings.Defaults;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.jobs.ManyTasks;

/** The settings that make local mode quick for any job. None changes its splits or its records, and the job's own win. */
public final class LocalSettings {
    /** What a map may need beside its sort buffer. */
    private static final long MEGABYTES_PER_TASK = 128;

    private LocalSettings() {}

    /** Changes the driver's configuration, and connects to local mode. */
    public static ClientProtocol connect(
            Configuration conf, FunctionRaisingIOE<Configuration, ClientProtocol> hadoop, Path scratch)
            throws IOException {
        // The driver may have closed the cached one.
        setDefault(conf, ForklessLocalFileSystem.KEY, ForklessLocalFileSystem.class.getName());
        setDefault(conf, Job.COMPLETION_POLL_INTERVAL_KEY, 1);
        setDefault(conf, Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, 1);
        setDefault(conf, "mapreduce.jobtracker.staging.root.dir", scratch.resolve("staging"));
        if (!Defaults.isGiven(conf, "hadoop.tmp.dir")) {
            setDefault(conf, MRConfig.LOCAL_DIR, scratch.resolve("tasks"));
        }
        JobConf connection = RoomMakingCommitter.installInCopyOf(conf);
        ClientProtocol client = hadoop.apply(connection);
        // Connecting resets the requested maps, and the splits depend on that.
        conf.setInt(MRJobConfig.NUM_MAPS, connection.getNumMapTasks());
        return client;
    }

    /**
     * Changes a job's saved configuration before its tasks read it.
     *
     * @param sharedState finds what would keep the tasks from running at once
     */
    public static void forTasks(
            JobConf tasks, int maps, Supplier<Optional<String>> sharedState, Consumer<String> notices) {
        FileNamingMapper.install(tasks);
        FileNamingMapRunner.install(tasks);
        setIfNotSaved(tasks, MRJobConfig.TASK_PROGRESS_REPORT_INTERVAL, 500);

        long heap = ManyTasks.heapLeftBy((long) maps + tasks.getNumReduceTasks());
        int reduces = useEveryCore(tasks, maps, heap, sharedState, notices);
        // Each reducer takes its share of the heap as if it had the JVM to itself.
        setIfNotSaved(tasks, MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, heap / reduces);
    }

    /** Returns how many reducers it has allowed to run at once. */
    private static int useEveryCore(
            JobConf tasks, int maps, long heap, Supplier<Optional<String>> sharedState, Consumer<String> notices) {
        long perMap = (tasks.getInt(MRJobConfig.IO_SORT_MB, 0) + MEGABYTES_PER_TASK) << 20;
        int slots = (int) Math.min(Runtime.getRuntime().availableProcessors(), heap / perMap);
        int reduces = Math.min(slots, tasks.getNumReduceTasks());
        if (slots < 2 || Math.max(maps, reduces) < 2 || isSaved(tasks, LocalJobRunner.LOCAL_MAX_MAPS)) {
            return 1;
        }
        Optional<String> shared = sharedState.get();
        if (shared.isPresent()) {
            notices.accept("This job's tasks run one at a time, since they would share and may change " + shared.get()
                    + ". If that is safe, give -D " + LocalJobRunner.LOCAL_MAX_MAPS + "=" + slots + ".");
            return 1;
        }
        tasks.setInt(LocalJobRunner.LOCAL_MAX_MAPS, slots);
        if (reduces < 2 || isSaved(tasks, LocalJobRunner.LOCAL_MAX_REDUCES)) {
            return 1;
        }
        tasks.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, reduces);
        return reduces;
    }

    /** It counts as a default, so that a later job that copies this configuration isn't taken to have asked for it. */
    private static void setDefault(Configuration conf, String key, Object value) {
        if (!Defaults.isGiven(conf, key)) {
            SettingSource.setAsDefault(conf, key, value.toString());
        }
    }

    private static void setIfNotSaved(Configuration tasks, String key, Object value) {
        if (!isSaved(tasks, key)) {
            tasks.set(key, value.toString());
        }
    }

    /** Hadoop's defaults hold none of the keys that this is asked about. */
    private static boolean isSaved(Configuration tasks, String key) {
        return tasks.get(key) != null;
    }
}
