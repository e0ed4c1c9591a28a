package org.splitlab.wordcount;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.splitlab.messages.UsageException;

/** Refuses a job whose shuffle was changed. It carries sorted batches of words, which any other order would count wrongly. */
final class ShuffleCheck {
    private ShuffleCheck() {}

    static void verify(JobContext job) {
        Configuration conf = job.getConfiguration();
        require(conf, MRJobConfig.KEY_COMPARATOR, Text.Comparator.class.getName());
        require(conf, MRJobConfig.GROUP_COMPARATOR_CLASS, Text.Comparator.class.getName());
        require(conf, MRJobConfig.PARTITIONER_CLASS_ATTR, WordPartitioner.class.getName());
        require(conf, MRJobConfig.COMBINE_CLASS_ATTR, "");
        require(conf, "mapred.combiner.class", "");
        if (job.getNumReduceTasks() < 1) {
            throw new UsageException("wordcount needs at least one reducer.");
        }
    }

    private static void require(Configuration conf, String key, String allowed) {
        String given = conf.getTrimmed(key, allowed);
        if (!given.equals(allowed)) {
            throw new UsageException("wordcount can't run with " + key + "=" + given
                    + ": its shuffle carries sorted batches of words, not single words."
                    + " Remove the setting, and sort or partition the output in a second job.");
        }
    }
}
