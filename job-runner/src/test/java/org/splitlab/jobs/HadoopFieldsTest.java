package org.splitlab.jobs;

import static org.apache.hadoop.mapreduce.MRJobConfig.IO_SORT_MB;
import static org.apache.hadoop.mapreduce.MRJobConfig.MAP_OUTPUT_COLLECTOR_CLASS_ATTR;
import static org.apache.hadoop.mapreduce.TaskCounter.COMBINE_OUTPUT_RECORDS;
import static org.apache.hadoop.mapreduce.TaskCounter.MAP_OUTPUT_MATERIALIZED_BYTES;
import static org.apache.hadoop.mapreduce.TaskCounter.SPILLED_RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.MapTask.MapOutputBuffer;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each change to a private field, against Hadoop left as it is. */
class HadoopFieldsTest {
    private static final int RECORDS = 70_000;

    @TempDir
    Path directory;

    /** Writes 32 bytes of sort buffer a record, and so spills once. The combiner's counters show at which record. */
    static final class Expanding extends Mapper<LongWritable, Text, LongWritable, LongWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context task) throws IOException, InterruptedException {
            task.getCounter("Collector", task.getConfiguration().get(MAP_OUTPUT_COLLECTOR_CLASS_ATTR))
                    .increment(1);
            task.getCounter("Sort buffer", task.getConfiguration().get(IO_SORT_MB))
                    .increment(1);
            for (long record = 0; record < RECORDS; record++) {
                task.write(new LongWritable(record % 30_000 + offset.get()), new LongWritable(record));
            }
        }
    }

    @Test
    void aReusedSortBufferSpillsWhereHadoopsDoes() throws Exception {
        Counters reused = run("reused", new Configuration());
        Configuration given = new Configuration();
        given.set(MAP_OUTPUT_COLLECTOR_CLASS_ATTR, MapOutputBuffer.class.getName());
        Counters plain = run("plain", given);

        assertThat(reused.findCounter("Collector", ReusedSortBuffer.class.getName())
                        .getValue())
                .isEqualTo(3);
        assertThat(plain.findCounter("Collector", MapOutputBuffer.class.getName())
                        .getValue())
                .isEqualTo(3);
        assertThat(reused.findCounter("Sort buffer", "2").getValue()).isEqualTo(3);
        assertThat(plain.findCounter(COMBINE_OUTPUT_RECORDS).getValue()).isGreaterThan(3 * 30_000);
        for (TaskCounter counter : List.of(COMBINE_OUTPUT_RECORDS, SPILLED_RECORDS, MAP_OUTPUT_MATERIALIZED_BYTES)) {
            assertThat(reused.findCounter(counter).getValue())
                    .isEqualTo(plain.findCounter(counter).getValue());
        }
        assertThat(directory.resolve("reused/part-r-00000"))
                .hasSameBinaryContentAs(directory.resolve("plain/part-r-00000"));
    }

    private Counters run(String name, Configuration conf) throws Exception {
        conf.setInt(IO_SORT_MB, 2);
        conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, 1);
        Job job = Job.getInstance(conf);
        job.setInputFormatClass(NLineInputFormat.class);
        NLineInputFormat.setInputPaths(
                job, Files.writeString(directory.resolve("in"), "a\nb\nc\n").toString());
        job.setMapperClass(Expanding.class);
        job.setCombinerClass(LongSumReducer.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputValueClass(LongWritable.class);
        org.apache.hadoop.fs.Path target =
                new org.apache.hadoop.fs.Path(directory.resolve(name).toUri());
        try (StagedOutput output = StagedOutput.open(job.getConfiguration(), target, false, List::of)) {
            Counters counters = JobRunner.run(job, output, JobProgress.UNHEARD).counters();
            output.publish();
            return counters;
        }
    }

    @Test
    void aCopyBehavesAsAWholeCopyDoesAndChangesNoOther() throws IOException {
        Configuration whole = new JobConf();
        Configuration shared = new JobConf();
        HadoopFields.shareProperties(shared);

        Configuration changed = change(new JobConf(shared));

        assertThat(entries(changed)).isEqualTo(entries(change(new JobConf(whole))));
        assertThat(changed.get("mapreduce.task.timeout")).isNull();
        assertThat(changed.size()).isEqualTo(entries(changed).size());
        assertThat(entries(new JobConf(shared))).isEqualTo(entries(whole));
        assertThat(changed.getPropsWithPrefix(""))
                .isEqualTo(change(new JobConf(whole)).getPropsWithPrefix(""));
        StringWriter xml = new StringWriter();
        changed.writeXml(xml);
        assertThat(xml.toString()).contains("fs.defaultFS", "own.key");
        changed.clear();
        assertThat(changed).isEmpty();
    }

    private static Configuration change(Configuration conf) {
        conf.set("own.key", "1");
        conf.set("mapred.reduce.tasks", "7");
        conf.unset("mapreduce.task.timeout");
        return conf;
    }

    private static Map<String, String> entries(Configuration conf) {
        Map<String, String> entries = new TreeMap<>();
        conf.forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
        return entries;
    }
}
