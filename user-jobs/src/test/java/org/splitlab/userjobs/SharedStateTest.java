package org.splitlab.userjobs;

import static org.assertj.core.api.Assertions.assertThat;

import com.shop.Mappers;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedStateTest {
    private final JobConf job = new JobConf();

    @Test
    void staticFieldsThatTasksOnlyReadAreSafe() {
        job.set("mapreduce.job.map.class", Mappers.OnlyReads.class.getName());
        job.setMapOutputKeyClass(Text.class);

        assertThat(SharedState.find(job)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Counts, Mappers$Counts.lines",
        "ReusesThroughAHolder, Mappers$ReusesThroughAHolder.HOLDER",
        "ChangesWhatAMapHolds, Mappers$ChangesWhatAMapHolds.SEEN",
        "FillsAnArray, Mappers$FillsAnArray.LENGTHS",
        "CallsAnotherPackageInALambda, text.Buffers.TEXT"
    })
    void aStaticFieldThatATaskMayChangeIsNamed(String mapper, String field) {
        job.set("mapreduce.job.map.class", "com.shop.Mappers$" + mapper);

        assertThat(SharedState.find(job)).contains("the static field com.shop." + field);
    }

    @Test
    void aRegisteredComparatorThatKeepsStateIsNamed() {
        job.setMapOutputKeyClass(Mappers.RegisteredKey.class);

        assertThat(SharedState.find(job)).contains("the comparator com.shop.Mappers$RegisteredKey$1");
    }
}
