package org.splitlab.userjobs.local;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.FileNames;
import org.splitlab.userjobs.SplitText;

/** What a map threw, which is the cause, with the place in the input where it did. */
public final class MapFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    MapFailedException(Configuration task, Object split, @Nullable Object key, Throwable thrown) {
        super(
                "Map " + task.get(MRJobConfig.TASK_PARTITION) + " failed on " + input(task, split) + offset(key) + ".",
                thrown);
    }

    /** A reader that steps through several files says in the configuration which it is at. */
    private static String input(Configuration task, Object split) {
        String file = task.getRaw(MRJobConfig.MAP_INPUT_FILE);
        return file == null ? SplitText.of(split) : FileNames.show(new Path(file));
    }

    /** Other keys may be private data, or megabytes long. */
    private static String offset(@Nullable Object key) {
        return key instanceof LongWritable offset ? ", at the record with the key " + offset.get() : "";
    }
}
