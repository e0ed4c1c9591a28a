package org.splitlab.cli.sources;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class SourceOptionsTest {
    @Test
    void filesMayBeGivenInSeveralOptions() {
        assertThat(explain("--files 2x1k --files 1x0 --format text --json")
                        .succeeded()
                        .json()
                        .get("maps")
                        .asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--files 10k; is not COUNTxSIZE",
                "--files 1,000x10k; '1' is not COUNTxSIZE",
                "--files 3x10q; --files: '10q' is not a size",
                "--files 999999999999x1; blocks, the limit for simulated files",
                "--files 1x1t --block-size 1; blocks, the limit for simulated files",
                "--files 9x8000000t --block-size 8000000t; more than 2^60 bytes",
                "--files 1x1 --block-size 0; must be 1 or more",
                "--files 1x1 --racks 2; --nodes and --racks: 2 racks need 2 nodes or more",
                "--files 1x1 --nodes 0; --nodes and --racks: The number of nodes must be from 1",
                "--files 1x1 --replication 17; --replication must be from 1 to 16",
                "--files 1x1 -D dfs.replication=0; dfs.replication must be from 1 to 16",
                "--files 1x1 --block-size big; --block-size: 'big' is not a size",
                "--files 1x1 --table t; --table goes only with --connect",
                "--files 1x1 some/path; Give only one source",
                "some/path --nodes 3; go only with --files",
                "--seed 1; Give a source"
            })
    void mistakesAreUsageErrors(String line, String message) {
        Run run = explain(line);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private static Run explain(String line) {
        return Run.of((Object[]) ("explain " + line).split(" "));
    }
}
