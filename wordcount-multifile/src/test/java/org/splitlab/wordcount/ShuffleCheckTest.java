package org.splitlab.wordcount;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.messages.UsageException;

class ShuffleCheckTest {
    private Counting counting;

    @BeforeEach
    void makeInput(@TempDir Path directory) throws IOException {
        counting = new Counting(directory);
        counting.write("text", "b a b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                MRJobConfig.KEY_COMPARATOR,
                MRJobConfig.GROUP_COMPARATOR_CLASS,
                MRJobConfig.COMBINE_CLASS_ATTR,
                MRJobConfig.PARTITIONER_CLASS_ATTR
            })
    void aChangedShuffleIsRefused(String key) {
        counting.conf.set(key, "org.example.Mine");

        assertThatThrownBy(counting::run)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(key + "=org.example.Mine");
    }

    @Test
    void aPartitionerSetOnThePreparedJobIsRefusedAtSubmission() throws Exception {
        Job job = WordCountJob.prepare(
                counting.conf, counting.parse(new WordCountArguments()).options());
        job.setPartitionerClass(KeyFieldBasedPartitioner.class);
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(counting.output.toUri()));

        assertThatThrownBy(job::submit)
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("KeyFieldBasedPartitioner");
        assertThat(counting.output).doesNotExist();
    }
}
