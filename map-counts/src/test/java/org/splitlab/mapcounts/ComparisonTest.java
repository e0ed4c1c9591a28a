package org.splitlab.mapcounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.split.JobSplitWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    @Test
    void summarisesThePlan() throws IOException {
        PlanSummary summary =
                PlanSummary.of(open("--files", "1x0,1x10,1x30,1x80").plan(Format.TEXT, conf()));

        assertThat(List.of(summary.smallest(), summary.median(), summary.largest()))
                .containsExactly(0L, 10L, 80L);
        assertThat(summary.emptyMaps()).isEqualTo(1);
        assertThat(summary.imbalance()).isEqualTo(80.0 / 30);
    }

    @Test
    void aFormatThatThrowsGetsARowAndTheOthersGoOn() throws IOException {
        Comparison comparison = Comparison.plan(
                open("--files", "4x1k"),
                List.of(Format.COMBINE, Format.TEXT),
                conf(MAX, 2000, PER_NODE, 3000),
                plan -> {});

        assertThat(comparison.rows().get(0).error()).contains("cannot be larger than maximum split size");
        assertThat(comparison.rows().get(1).plan().maps()).isEqualTo(4);
    }

    @Test
    void adviceWeighsBytesAndFiles() throws IOException {
        List<Format> formats = List.of(Format.TEXT, Format.COMBINE);

        assertThat(Comparison.plan(open("--files", "10x1g"), formats, conf(), plan -> {})
                        .advice())
                .containsExactly(
                        "A map on a cluster should work for about a minute (256 MiB, or 5,000 files): here, 40 maps.",
                        "Near that: text. Held up by a long map: combine.");
        assertThat(Comparison.plan(open("--files", "20000x1"), formats, conf(), plan -> {})
                        .advice()
                        .get(1))
                .startsWith("Too many short maps: text. Held up by a long map: combine. Try tune --maps 4");
    }

    @Test
    void theSizeOfSplitMetadataIsWithinOnePercentOfWhatHadoopWrites(@TempDir Path directory) throws Exception {
        Plan plan = open("--files", "3000x100k", "--nodes", 30).plan(Format.TEXT, conf());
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
