package org.splitlab.mapcounts.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.MIN;
import static org.splitlab.mapcounts.Sources.PER_NODE;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Plan;
import org.splitlab.mapcounts.PlanningException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.SplitChunk;

class StockCountsTest {
    @ParameterizedTest
    @CsvSource({"110, 1", "111, 2", "210, 2", "211, 3", "0, 1"})
    void textCutsWhileTheRestIsMoreThanOnePointOneSplits(int size, int maps) throws IOException {
        assertThat(open("--files", "1x" + size).countMaps(Format.TEXT, conf(MAX, 100)))
                .isEqualTo(maps);
    }

    @ParameterizedTest
    @CsvSource({"1x1g, 8", "1x1g.gz, 1", "1x1g.txt.GZ, 1", "1x1g.bz2, 8", "1x10t, 81920"})
    void textCutsAtBlocksUnlessTheCodecForbidsIt(String files, int maps) throws IOException {
        assertThat(open("--files", files).countMaps(Format.TEXT, conf())).isEqualTo(maps);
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
    void whoHeedsTheMapsAskedFor(String format, int asked, int maps) throws IOException {
        assertThat(open("--files", "4x100").countMaps(Format.named(format), conf("mapred.map.tasks", asked)))
                .isEqualTo(maps);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1x199; 1", "1x200; 2", "2x99; 1", "2x100,2x1; 3", "2x1,2x100; 2"})
    void combineClosesASplitOnceItReachesTheMaximum(String files, int maps) throws IOException {
        assertThat(open("--files", files).countMaps(Format.COMBINE, conf("mapred.max.split.size", 100)))
                .isEqualTo(maps);
    }

    @Test
    void combineHalvesARestUnderTwoMaximums() throws IOException {
        Plan plan = open("--files", "1x250").plan(Format.COMBINE, conf(MAX, 100));

        assertThat(plan.splits().stream()
                        .map(split ->
                                split.chunks().stream().map(SplitChunk::length).toList()))
                .containsExactly(List.of(100L), List.of(75L, 75L));
    }

    @Test
    void aMinimumNeverJoinsFilesAndCombineIgnoresIt() throws IOException {
        Source source = open("--files", "4x100");

        assertThat(source.countMaps(Format.TEXT, conf(MIN, 1000))).isEqualTo(4);
        assertThat(source.countMaps(Format.COMBINE, conf(MIN, 1000, MAX, 100))).isEqualTo(4);
    }

    @Test
    void aNodeMinimumOfOneIsNotTheDefault() throws IOException {
        Source source = open("--files", "40x100", "--nodes", 4, "--replication", 1);

        assertThat(source.countMaps(Format.COMBINE, conf())).isEqualTo(1);
        assertThat(source.countMaps(Format.COMBINE, conf(PER_NODE, 1))).isEqualTo(4);
    }

    @Test
    void theFileThatMultiFileDropsIsFlagged() throws IOException {
        Coverage coverage = open("--files", "15x1")
                .plan(Format.MULTIFILE_OLD, conf(MAPS, 11))
                .coverage();

        assertThat(coverage.leftOut()).isEqualTo(1);
        assertThat(coverage.flags()).containsExactly("Leaves out 1 B in 1 file: /data/file-15.");
    }

    @ParameterizedTest
    @CsvSource({"text, 0", "text, 1", "combine, 1", "combine-balanced, 1"})
    void billionsOfSplitsAreRefused(String format, int maxSize) throws IOException {
        Source terabyte = open("--files", "1x1t");

        assertThatThrownBy(() -> terabyte.plan(Format.named(format), conf(MAX, maxSize)))
                .isInstanceOf(PlanningException.class)
                .hasMessageContaining("the limit is");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text-old", "multifile-old"})
    void billionsOfMapsAreRefused(String format) {
        assertThatThrownBy(() -> open("--files", "1x1t").plan(Format.named(format), conf(MAPS, Integer.MAX_VALUE)))
                .hasMessageContaining("the limit is 250,000");
    }

    @Test
    void aSizeWithAUnitFailsAsInHadoopButSaysWhatToWrite() {
        assertThatThrownBy(() -> open("--files", "1x1g").plan(Format.TEXT, conf(MAX, "64m")))
                .hasMessageEndingWith("Write 67108864.");
    }
}
