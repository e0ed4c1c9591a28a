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
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.junit.jupiter.api.Test;

class InMapperCombinerTest {
    private final Map<String, Long> sums = new TreeMap<>();
    private int records;

    @Test
    void eachKeyIsWrittenOnceWhileMemoryLasts() throws IOException {
        InMapperCombiner combiner = combiner("1m");
        combiner.addWords(new Text(" to be\r\nor\tnot\fto be"));
        combiner.add(new Text("be"), 40);
        combiner.add(new Text("a key with spaces, and longer than 15 bytes"), 3_000_000_000L);
        assertThat(records).isZero();

        combiner.flush();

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
    void anyKeysAndCountsAddUpThoughMemoryRunsOut() throws IOException {
        InMapperCombiner combiner = combiner("1");
        Map<String, Long> expected = new TreeMap<>();
        Random random = new Random(1);
        Text key = new Text();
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

        combiner.flush();

        assertThat(sums).isEqualTo(expected);
    }

    @Test
    void aBudgetThatIsNoSizeIsNamed() {
        assertThatThrownBy(() -> combiner("plenty")).hasMessageContaining("splitlab.combiner.memory.bytes is 'plenty'");
    }

    private InMapperCombiner combiner(String memory) throws IOException {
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
        return new InMapperCombiner(new MapContextImpl<>(conf, new TaskAttemptID(), null, output, null, null, null));
    }
}
