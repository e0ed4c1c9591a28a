package org.splitlab.mapcounts.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.splitlab.mapcounts.Sources.MAX;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.scenario;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.InputException;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Split;
import org.splitlab.mapcounts.formats.Formats;

class ScenarioTest {
    static final String SCENARIO = """
            version: 1
            block-size: 100
            racks:
              /east: [a, no]
              west: [010]
            files:
              - path: /in/x.txt
                size: 250
                blocks: [[a], [no, 010], [010]]
              - {path: /in/part.tar.gz, count: 2, size: 1k, block-size: 2k, hosts: [no]}
            """;

    @TempDir
    Path directory;

    @Test
    void blocksArePlacedWhereTheFileSays() throws IOException {
        assertThat(Formats.TEXT
                        .plan(read("\ufeff" + SCENARIO.replace("\n", "\r\n").replace(": ", ":\u00a0")), conf())
                        .splits())
                .extracting(split -> split.chunks().get(0).path(), Split::size, Split::hosts)
                .containsExactly(
                        tuple("/in/x.txt", 100L, List.of("a")),
                        tuple("/in/x.txt", 100L, List.of("no", "010")),
                        tuple("/in/x.txt", 50L, List.of("010")),
                        tuple("/in/part-1.tar.gz", 1024L, List.of("no")),
                        tuple("/in/part-2.tar.gz", 1024L, List.of("no")));
    }

    @Test
    void anAliasStandsForItsAnchorsValue() throws IOException {
        Source source = read(SCENARIO.replace("[a, no]", "&east [a, no]").replace("hosts: [no]", "hosts: *east"));

        assertThat(source.files().get(1).getBlockLocations()[0].getHosts()).containsExactly("a", "no");
    }

    @Test
    void theShippedScenariosShowWhatTheySay() throws IOException {
        assertThat(Formats.COMBINE
                        .plan(scenario("../scenarios/two-racks.yaml"), conf(MAX, 256 << 20))
                        .splits())
                .map(Split::pass)
                .containsExactly("node", "rack", "final");
        assertThat(Formats.TEXT.countMaps(scenario("../scenarios/one-big-gzip.yaml"), conf()))
                .isEqualTo(1 + 16);
        assertThat(Formats.TEXT.countMaps(scenario("../scenarios/small-files.yaml"), conf()))
                .isEqualTo(2000 + 8);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "version: 1; version: 2; line 1: this scenario has version 2",
                "version: 1; seed: 1; line 1: version is missing",
                "block-size: 100; blocksize: 100; line 2: there is no key 'blocksize'",
                "block-size: 100; block-size: 0; line 2: block-size must be 1 or more",
                "west: [010]; west: [a]; line 5: a is named twice",
                "size: 250; size: big; line 8: 'big' is not a size",
                "size: 250; size: 350; line 9: a file of this size has 4 blocks, but blocks lists 3",
                "size: 250; path: y; line 8: path is given twice",
                "size: 250; size: a: b; line 8: this is not YAML",
                "[[a],; [[b],; line 9: b is on none of the racks",
                "count: 2; count: 2000000; line 10: The files come to more than 250,000 blocks",
                "/in/x.txt; /in/part-2.tar.gz; line 10: /in/part-2.tar.gz is named twice"
            })
    void aFaultIsNamedByItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(SCENARIO.replace(good, bad)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("s.yaml, " + message);
    }

    @Test
    void sizeNestingAndAliasesAreBounded() {
        assertThatThrownBy(() -> read("a".repeat(300_000))).hasMessageContaining("line 1: it is longer than the limit");
        assertThatThrownBy(() -> read("# comment\n".repeat(500_000))).hasMessageContaining("limit of 4,000,000");
        assertThatThrownBy(() -> read("[".repeat(100_000)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 1");
        assertThatThrownBy(() -> read("version: 1\nfiles: &self [*self]"))
                .hasMessageContaining("line 2: each item of files must hold");
    }

    private Source read(String text) throws IOException {
        return scenario(Files.writeString(directory.resolve("s.yaml"), text));
    }
}
