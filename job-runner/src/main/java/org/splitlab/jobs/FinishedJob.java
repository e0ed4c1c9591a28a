package org.splitlab.jobs;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * A job that succeeded.
 *
 * @param conf the job's configuration, as it was submitted
 */
public record FinishedJob(Configuration conf, Counters counters) {
    /** The number of splits that were submitted. */
    public int maps() {
        return conf.getInt(MRJobConfig.NUM_MAPS, 0);
    }

    public long count(Enum<?> counter) {
        return counters.findCounter(counter).getValue();
    }

    /** What the tasks {@linkplain TaskNotes#write noted}, in task order. Ask before the output is closed. */
    public List<String> notes(String topic) throws IOException {
        return TaskNotes.read(conf, topic);
    }
}
