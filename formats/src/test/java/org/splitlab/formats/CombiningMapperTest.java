package org.splitlab.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.util.functional.ConsumerRaisingIOE;
import org.junit.jupiter.api.Test;

class CombiningMapperTest {
    private final Map<String, Long> sums = new TreeMap<>();
    private int records;

    @Test
    void eachKeyIsWrittenOnceWhileMemoryLasts() throws Exception {
        map("1m", combiner -> {
            combiner.addWords(new Text(" to be\r\nor\tnot\fto be"));
            combiner.add(new Text("be"), 40);
            combiner.add(new Text("a key with spaces, and longer than 15 bytes"), 3_000_000_000L);
            assertThat(records).isZero();
        });

        assertThat(sums)
                .isEqualTo(Map.of(
                        "to",
                        2L,
                        "be",
                        42L,
                        "or",
                        1L,
                        "not",
                        1L,
                        "a key with spaces, and longer than 15 bytes",
                        3_000_000_000L));
        assertThat(records).isEqualTo(5);
    }

    @Test
    void anyKeysAndCountsAddUpThoughMemoryRunsOut() throws Exception {
        Map<String, Long> expected = new TreeMap<>();
        Random random = new Random(1);
        Text key = new Text();
        map("1", combiner -> {
            for (int step = 0; step < 100_000; step++) {
                // Empty keys, NULs, bytes that aren't UTF-8, and both short and long keys.
                byte[] bytes = new byte[random.nextInt(20)];
                for (int index = 0; index < bytes.length; index++) {
                    bytes[index] = (byte) (random.nextInt(3) - 1);
                }
                long count = random.nextLong(-3, 100);
                key.set(bytes);
                combiner.add(key, count);
                expected.merge(new String(bytes, ISO_8859_1), count, Long::sum);
            }
            assertThat(sums).as("written before the end").hasSizeGreaterThan(expected.size() / 2);
        });

        assertThat(sums).isEqualTo(expected);
    }

    @Test
    void aBudgetThatIsNoSizeIsNamed() {
        assertThatThrownBy(() -> map("plenty", combiner -> {}))
                .hasMessageContaining("splitlab.combiner.memory.bytes is 'plenty'");
    }

    /** Runs a map with no records, which adds its counts as late as it can. */
    private void map(String memory, ConsumerRaisingIOE<CombiningMapper<Text, Text>> counts) throws Exception {
        Configuration conf = new Configuration(false);
        conf.set("splitlab.combiner.memory.bytes", memory);
        RecordWriter<Text, LongWritable> output = new RecordWriter<>() {
            @Override
            public void write(Text key, LongWritable count) {
                records++;
                sums.merge(new String(key.copyBytes(), ISO_8859_1), count.get(), Long::sum);
            }

            @Override
            public void close(TaskAttemptContext context) {}
        };
        MapContext<Text, Text, Text, LongWritable> task =
                new MapContextImpl<>(conf, new TaskAttemptID(), null, output, null, null, null) {
                    @Override
                    public boolean nextKeyValue() {
                        return false;
                    }
                };
        new CombiningMapper<Text, Text>() {
            @Override
            protected void cleanup(Context context) throws IOException {
                counts.accept(this);
            }
        }.run(new WrappedMapper<Text, Text, Text, LongWritable>().getMapContext(task));
    }
}
