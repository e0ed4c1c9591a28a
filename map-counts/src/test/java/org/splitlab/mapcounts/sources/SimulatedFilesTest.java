package org.splitlab.mapcounts.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.simulated;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.messages.UsageException;

class SimulatedFilesTest {
    @Test
    void filesComeInOrderWithTheirSuffixes() {
        assertThat(simulated("2x10K, 0x1,1X1.5gb.tar.gz,1x0").files())
                .extracting(file -> file.getPath().getName(), FileStatus::getLen)
                .containsExactly(
                        tuple("file-1", 10240L),
                        tuple("file-2", 10240L),
                        tuple("file-3.tar.gz", 3L << 29),
                        tuple("file-4", 0L));
    }

    @Test
    void theSeedDecidesWhichNodesHoldEachBlock() throws IOException {
        assertThat(hosts(7)).isEqualTo(hosts(7)).isNotEqualTo(hosts(8));
    }

    @Test
    void threeReplicasAreOnTwoRacksAsInHdfs() throws IOException {
        Source source = simulated("200x1k", new ClusterSpec(null, 12, 4, null, null));
        Map<String, String> racks = Blocks.racksByHost(source.files());

        assertThat(Formats.TEXT.plan(source, conf()).splits()).allSatisfy(split -> {
            assertThat(split.hosts()).hasSize(3).doesNotHaveDuplicates();
            assertThat(racks.get(split.hosts().get(1)))
                    .isEqualTo(racks.get(split.hosts().get(2)))
                    .isNotEqualTo(racks.get(split.hosts().get(0)));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs.blocksize", "dfs.block.size"})
    void theBlockSizeMayComeFromHadoopsSetting(String key) throws IOException {
        Source source = new SimulatedFiles("1x1g", ClusterSpec.DEFAULT).open(conf(key, "256m"));

        assertThat(Formats.TEXT.countMaps(source, conf())).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"999999999999x1, 128m", "1x1t, 1"})
    void theHeapLimitsTheBlocks(String groups, String blockSize) {
        assertThatThrownBy(() -> simulated(groups, new ClusterSpec(blockSize, null, null, null, null)))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("more than 250,000 blocks");
    }

    private static List<List<String>> hosts(long seed) throws IOException {
        return Formats.TEXT.plan(simulated("20x1k", new ClusterSpec(null, 9, 3, null, seed)), conf()).splits().stream()
                .map(Split::hosts)
                .toList();
    }
}
