package org.splitlab.mapcounts.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.files.Blocks;
import org.splitlab.messages.UsageException;

class FilesOptionTest {
    @Test
    void filesComeInOrderWithTheirSuffixes() throws IOException {
        assertThat(open("--files", "2x10K, 0x1,1X1.5gb.tar.gz", "--files", "1x0")
                        .files())
                .extracting(file -> file.getPath().getName(), FileStatus::getLen)
                .containsExactly(
                        tuple("file-1", 10240L),
                        tuple("file-2", 10240L),
                        tuple("file-3.tar.gz", 3L << 29),
                        tuple("file-4", 0L));
    }

    @Test
    void theSeedDecidesWhereBlocksLie() throws IOException {
        assertThat(hosts(7)).isEqualTo(hosts(7)).isNotEqualTo(hosts(8));
    }

    @Test
    void threeCopiesLieOnTwoRacksAsInHdfs() throws IOException {
        Source source = open("--files", "200x1k", "--nodes", 12, "--racks", 4);
        Map<String, String> racks = Blocks.racksByHost(source.files());

        assertThat(source.plan(Format.TEXT, conf()).splits()).allSatisfy(split -> {
            assertThat(split.hosts()).hasSize(3).doesNotHaveDuplicates();
            assertThat(racks.get(split.hosts().get(1)))
                    .isEqualTo(racks.get(split.hosts().get(2)))
                    .isNotEqualTo(racks.get(split.hosts().get(0)));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"dfs.blocksize", "dfs.block.size"})
    void theBlockSizeMayComeFromHadoopsSetting(String key) throws IOException {
        Source source = SourceOptions.parse("--files", "1x1g").open(conf(key, "256m"));

        assertThat(source.countMaps(Format.TEXT, conf())).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--files 10k; is not COUNTxSIZE",
                "--files 1,000x10k; '1' is not COUNTxSIZE",
                "--files 3x10q; --files: '10q' is not a size",
                "--files 999999999999x1; more than 250,000 blocks",
                "--files 1x1t --block-size 1; more than 250,000 blocks",
                "--files 9x8000000t --block-size 8000000t; more than 2^60 bytes",
                "--files 1x1 --block-size 0; must be 1 or more",
                "--files 1x1 --racks 2; needs --nodes 2",
                "--files 1x1 --nodes 0; --nodes must be from 1",
                "--files 1x1 --table t; --table goes only with --connect",
                "--files 1x1 some/path; Give only one source",
                "some/path --nodes 3; go only with --files",
                "--seed 1; Give a source"
            })
    void slipsAreUsageErrors(String line, String message) {
        assertThatThrownBy(() -> open((Object[]) line.split(" ")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    private static List<List<String>> hosts(int seed) throws IOException {
        return open("--files", "20x1k", "--nodes", 9, "--racks", 3, "--seed", seed)
                .plan(Format.TEXT, conf())
                .splits()
                .stream()
                .map(Split::hosts)
                .toList();
    }
}
