package org.splitlab.userjobs.local;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** Runs a job's own mapper, and adds the input file to what it throws. Local mode doesn't say which task failed. */
public final class FileNamingMapper<K, V, L, W> extends Mapper<K, V, L, W> {
    private static final String OWN_MAPPER = "splitlab.jar.own.mapper";

    static void install(JobConf tasks) {
        if (tasks.getUseNewMapper()) {
            tasks.set(OWN_MAPPER, tasks.get(MRJobConfig.MAP_CLASS_ATTR, Mapper.class.getName()));
            tasks.set(MRJobConfig.MAP_CLASS_ATTR, FileNamingMapper.class.getName());
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Hadoop makes the same cast.
    public void run(Context context) throws IOException {
        Configuration conf = context.getConfiguration();
        conf.set(MRJobConfig.MAP_CLASS_ATTR, conf.get(OWN_MAPPER));
        try {
            ((Mapper<K, V, L, W>) ReflectionUtils.newInstance(context.getMapperClass(), conf)).run(context);
        } catch (Exception | Error thrown) {
            throw new MapFailedException(conf, context.getInputSplit(), currentKey(context), thrown);
        }
    }

    private @Nullable K currentKey(Context context) {
        try {
            return context.getCurrentKey();
        } catch (IOException | InterruptedException | RuntimeException beforeTheFirstRecord) {
            return null;
        }
    }
}
