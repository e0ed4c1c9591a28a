package org.splitlab.jobs;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask.MapOutputBuffer;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.formats.settings.SettingSource;

/**
 * Hadoop's collector, on the sort buffer of the last map that ran on this thread. Allocating 100 MB takes far longer than
 * mapping a small file. A smaller buffer would be quick too, but a map that wrote more than expected would then spill
 * and combine more often, which shows in its counters and can show in its output.
 */
public final class ReusedSortBuffer<K, V> extends MapOutputBuffer<K, V> {
    private static final int LEAST_MEGABYTES = 1;
    private static final int MOST_MEGABYTES = 2047;

    /** A job's maps have threads of their own, which end before its reducers need the memory. */
    private static final ThreadLocal<byte[]> IDLE = new ThreadLocal<>();

    private byte[] buffer = {};

    /** A collector that was given stays, and so does Hadoop's for a size that it will refuse. */
    static void install(Configuration saved) {
        int megabytes = megabytes(saved);
        if (megabytes > LEAST_MEGABYTES
                && megabytes <= MOST_MEGABYTES
                && !SettingSource.beforeSaving(saved, MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR)
                        .isGiven()) {
            saved.set(MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR, ReusedSortBuffer.class.getName());
        }
    }

    private static int megabytes(Configuration conf) {
        return conf.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB);
    }

    @Override
    public void init(MapOutputCollector.Context context) throws IOException, ClassNotFoundException {
        JobConf task = context.getJobConf();
        int megabytes = megabytes(task);
        task.setInt(MRJobConfig.IO_SORT_MB, LEAST_MEGABYTES);
        super.init(context);
        task.setInt(MRJobConfig.IO_SORT_MB, megabytes);

        byte[] idle = IDLE.get();
        IDLE.remove();
        buffer = idle != null && idle.length == megabytes << 20 ? idle : new byte[megabytes << 20];
        HadoopFields.setSortBuffer(this, buffer, task.getFloat(MRJobConfig.MAP_SORT_SPILL_PERCENT, 0.8f));
    }

    /** Only now has the spill thread ended. A map that fails before this keeps its buffer. */
    @Override
    public void flush() throws IOException, ClassNotFoundException, InterruptedException {
        super.flush();
        IDLE.set(buffer);
    }
}
