package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.simulated;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SplitChunk;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.sources.ClusterSpec;

class BuiltInCountsTest {
    @ParameterizedTest
    @CsvSource({"110, 1", "111, 2", "210, 2", "211, 3", "0, 1"})
    void theLastSplitOfTextMayBeATenthLarger(int size, int maps) throws IOException {
        assertThat(Formats.TEXT.countMaps(simulated("1x" + size), conf(MAX, 100)))
                .isEqualTo(maps);
    }

    @ParameterizedTest
    @CsvSource({"1x1g, 8", "1x1g.gz, 1", "1x1g.txt.GZ, 1", "1x1g.bz2, 8", "1x10t, 81920"})
    void textSplitsAtBlocksUnlessTheCodecForbidsIt(String files, int maps) throws IOException {
        assertThat(Formats.TEXT.countMaps(simulated(files), conf())).isEqualTo(maps);
    }

    @ParameterizedTest
    @CsvSource({
        "text-old, 20, 20",
        "text, 20, 4",
        "text-old, 2, 4",
        "multifile-old, 2, 2",
        "combine, 20, 1",
        "combine-balanced, 20, 20"
    })
    void onlySomeFormatsReadTheRequestedMaps(String format, int asked, int maps) throws IOException {
        assertThat(Formats.named(format, conf()).countMaps(simulated("4x100"), conf("mapred.map.tasks", asked)))
                .isEqualTo(maps);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1x199; 1", "1x200; 2", "2x99; 1", "2x100,2x1; 3", "2x1,2x100; 2"})
    void combineClosesASplitOnceItReachesTheMaximum(String files, int maps) throws IOException {
        assertThat(Formats.COMBINE.countMaps(simulated(files), conf("mapred.max.split.size", 100)))
                .isEqualTo(maps);
    }

    @Test
    void combineHalvesARemainderOfUnderTwiceMaxsize() throws IOException {
        Plan plan = Formats.COMBINE.plan(simulated("1x250"), conf(MAX, 100));

        assertThat(plan.splits().stream()
                        .map(split ->
                                split.chunks().stream().map(SplitChunk::length).toList()))
                .containsExactly(List.of(100L), List.of(75L, 75L));
    }

    @Test
    void aMinimumNeverJoinsFilesAndCombineIgnoresIt() throws IOException {
        Source source = simulated("4x100");

        assertThat(Formats.TEXT.countMaps(source, conf(MIN, 1000))).isEqualTo(4);
        assertThat(Formats.COMBINE.countMaps(source, conf(MIN, 1000, MAX, 100))).isEqualTo(4);
    }

    @Test
    void aNodeMinimumOfOneIsNotTheDefault() throws IOException {
        Source source = simulated("40x100", new ClusterSpec(null, 4, null, 1, null));

        assertThat(Formats.COMBINE.countMaps(source, conf())).isEqualTo(1);
        assertThat(Formats.COMBINE.countMaps(source, conf(PER_NODE, 1))).isEqualTo(4);
    }

    @Test
    void theFileThatMultiFileDropsIsFlagged() throws IOException {
        Coverage coverage =
                Formats.MULTIFILE_OLD.plan(simulated("15x1"), conf(MAPS, 11)).coverage();

        assertThat(coverage.leftOut()).isEqualTo(1);
        assertThat(coverage.filesLeftOut()).map(file -> file.toUri().getPath()).containsExactly("/data/file-15");
    }

    @ParameterizedTest
    @CsvSource({"text, 0", "text, 1", "combine, 1", "combine-balanced, 1"})
    void billionsOfSplitsAreRefused(String format, int maxSize) throws IOException {
        Source terabyte = simulated("1x1t");

        assertThatThrownBy(() -> Formats.named(format, conf()).plan(terabyte, conf(MAX, maxSize)))
                .isInstanceOf(PlanningException.class)
                .hasMessageContaining("the limit is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text-old", "multifile-old"})
    void billionsOfMapsAreRefused(String format) {
        assertThatThrownBy(() -> Formats.named(format, conf()).plan(simulated("1x1t"), conf(MAPS, Integer.MAX_VALUE)))
                .hasMessageContaining("the limit is 250,000");
    }

    @Test
    void aSizeWithAUnitFailsAsInHadoopButSaysWhatToWrite() {
        assertThatThrownBy(() -> Formats.TEXT.plan(simulated("1x1g"), conf(MAX, "64m")))
                .hasMessageEndingWith("Write 67108864.");
    }
}
