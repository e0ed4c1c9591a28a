package org.splitlab.mapcounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.simulated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.JobSplitWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;

class ComparisonTest {
    @Test
    void summarisesThePlan() throws IOException {
        PlanSummary summary = PlanSummary.of(Formats.TEXT.plan(simulated("1x0,1x10,1x30,1x80"), conf()));

        assertThat(List.of(summary.smallest(), summary.median(), summary.largest()))
                .containsExactly(0L, 10L, 80L);
        assertThat(summary.emptyMaps()).isEqualTo(1);
        assertThat(summary.imbalance()).isEqualTo(80.0 / 30);
    }

    @Test
    void aFormatThatThrowsGetsARowAndTheOthersGoOn() throws IOException {
        Comparison comparison = Comparison.plan(
                simulated("4x1k"), List.of(Formats.COMBINE, Formats.TEXT), conf(MAX, 2000, PER_NODE, 3000), plan -> {});

        assertThat(comparison.rows().get(0).error()).contains("cannot be larger than maximum split size");
        assertThat(comparison.rows().get(1).plan().maps()).isEqualTo(4);
    }

    @Test
    void theSizeOfSplitMetadataIsWithinOnePercentOfWhatHadoopWrites(@TempDir Path directory) throws Exception {
        Plan plan = Formats.TEXT.plan(simulated("3000x100k", new ClusterSpec(null, 30, null, null, null)), conf());
        FileSplit[] splits = plan.splits().stream()
                .map(split -> new FileSplit(
                        split.chunks().get(0).file().getPath(),
                        0,
                        split.size(),
                        split.hosts().toArray(String[]::new)))
                .toArray(FileSplit[]::new);

        JobSplitWriter.createSplitFiles(
                new org.apache.hadoop.fs.Path(directory.toUri()), conf(), FileSystem.getLocal(conf()), splits);

        assertThat(new SplitMetadata(plan, 15).bytes(Split::hosts))
                .isCloseTo(Files.size(directory.resolve("job.splitmetainfo")), withinPercentage(1));
    }

    @Test
    void aLostAndADoubledRecordDoNotCancelOut() {
        OutputDigest right = new OutputDigest();
        OutputDigest got = new OutputDigest();
        for (String word : List.of("a", "b", "c")) {
            right.add(OutputDigest.hash(word.getBytes(UTF_8), 0, 1), 1);
            got.add(OutputDigest.hash(word.replace('c', 'a').getBytes(UTF_8), 0, 1), 1);
        }

        assertThat(got.against(right)).isEqualTo(new OutputDigest.Verdict(false, 1, 1));
        assertThat(got.digest()).isNotEqualTo(right.digest());
    }
}
