package org.splitlab.userjobs.local;

import java.io.IOException;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.MapRunner;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;

/** {@link FileNamingMapper} for the old API. */
public final class FileNamingMapRunner<K, V, L, W> implements MapRunnable<K, V, L, W> {
    private static final String RUNNER = "mapred.map.runner.class";
    private static final String OWN_RUNNER = "splitlab.jar.own.map.runner";

    private JobConf task = new JobConf(false);

    static void install(JobConf tasks) {
        if (!tasks.getUseNewMapper()) {
            tasks.set(OWN_RUNNER, tasks.get(RUNNER, MapRunner.class.getName()));
            tasks.set(RUNNER, FileNamingMapRunner.class.getName());
        }
    }

    @Override
    public void configure(JobConf task) {
        this.task = task;
        task.set(RUNNER, task.get(OWN_RUNNER));
    }

    @Override
    @SuppressWarnings("unchecked") // Hadoop makes the same cast.
    public void run(RecordReader<K, V> input, OutputCollector<L, W> output, Reporter reporter) throws IOException {
        try {
            ((MapRunnable<K, V, L, W>) ReflectionUtils.newInstance(task.getMapRunnerClass(), task))
                    .run(input, output, reporter);
        } catch (Exception | Error thrown) {
            throw new MapFailedException(task, reporter.getInputSplit(), null, thrown);
        }
    }
}
