package org.splitlab.baselines.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.NavigableMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.mapcounts.OutputDigest;

/**
 * The records in a job's output directory, whatever their order and the number of part files.
 *
 * @param examples the cells of a {@link RecordTable}; empty if none were asked for
 */
public record JobOutput(String digest, NavigableMap<String, String> examples, long records) {
    private static final int EXAMPLE_LENGTH = 100;

    /**
     * Reads the output of a job that has succeeded.
     *
     * @param written the number of records that the job's last phase wrote, by its counter
     * @param asExample takes out of a record's text what must not be saved; null to keep no examples
     */
    public static JobOutput of(JobConf job, long written, @Nullable UnaryOperator<String> asExample)
            throws IOException {
        Sum sum = new Sum(asExample);
        new OutputFiles(job, written).read(sum);
        return new JobOutput(sum.digest.hex(), sum.table.save(), sum.digest.records());
    }

    private static final class Sum implements OutputFiles.Records {
        private final RecordTable table = new RecordTable();
        private final @Nullable UnaryOperator<String> asExample;
        private RecordDigest digest = RecordDigest.EMPTY;

        Sum(@Nullable UnaryOperator<String> asExample) {
            this.asExample = asExample;
        }

        @Override
        public void add(String output, byte[] bytes, int length, Supplier<String> text) {
            byte[] name = output.getBytes(UTF_8);
            long hash = OutputDigest.finishHash(
                    31 * OutputDigest.hash(name, 0, name.length) + OutputDigest.hash(bytes, 0, length));
            digest = digest.add(hash);
            if (asExample != null) {
                String example = asExample.apply((output.isEmpty() ? "" : output + ": ") + text.get());
                table.add(hash, StringUtils.abbreviateMiddle(example, "...", EXAMPLE_LENGTH));
            }
        }
    }
}
