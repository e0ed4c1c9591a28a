package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;
import org.w3c.dom.Document;

class ManyBaselinesTest {
    private static final String SMALLER_BLOCKS = "dfs.blocksize=64m";

    @TempDir
    Path directory;

    private Path small;
    private Path large;

    @BeforeEach
    void recordTwo() throws IOException {
        small = directory.resolve("b.json");
        large = Files.createDirectory(directory.resolve("team")).resolve("b.json");
        Run.of("baseline", "record", small, "--files", "1x1k", "--format", "text")
                .succeeded();
        Run.of("baseline", "record", large, "--files", "1x1g", "--format", "text")
                .succeeded();
    }

    @Test
    void checksEachBaselineUnderADirectoryOnce() throws IOException {
        Files.writeString(directory.resolve("events.json"), "{\"id\": 1}\n{\"id\": 2}\n");
        Files.writeString(directory.resolve("notes.txt"), "no baseline");

        Run run = Run.of("baseline", "check", directory, small, "-D", SMALLER_BLOCKS);

        assertThat(run.exitCode()).isEqualTo(4);
        assertThat(run.out())
                .containsSubsequence(
                        small + ": all is the same",
                        "was 8 maps; is 16 maps",
                        large + ": changes in 1 of 2 checks.",
                        "2 baselines: 1 the same, 1 changed.");
        assertThat(run.err()).contains("events.json is not a baseline, and is skipped");
    }

    @Test
    void aDamagedBaselineIsTheWorstAndStopsNoOther() throws Exception {
        Files.writeString(directory.resolve("a.json"), "{");
        Path report = directory.resolve("report.xml");

        Run run = Run.of("baseline", "check", directory, "-D", SMALLER_BLOCKS, "--json", "--junit", report);

        JsonNode json = run.json();
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(json.findValuesAsText("exitCode")).containsExactly("1", "1", "0", "4");
        assertThat(json.at("/baselines/0/error").asText()).contains("a.json, line 1: it is not valid JSON");
        Document xml =
                DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(report.toFile());
        assertThat(XPathFactory.newDefaultInstance()
                        .newXPath()
                        .evaluate(
                                "concat(/testsuites/@tests, /*/@failures, /*/@errors, ' ', //failure/../../@name)",
                                xml))
                .isEqualTo("511 splitlab baseline " + large);

        Run.of("baseline", "check", small, large, "--junit", report).succeeded();
        assertThat(report).content().doesNotContain("<failure", "<error");
    }

    @Test
    void aDirectoryWithNoBaselineDoesNotPass() throws IOException {
        Run run = Run.of("baseline", "check", small, Files.createDirectory(directory.resolve("empty")));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("empty holds no baseline");
    }

    @Test
    void refusesAnOptionThatFitsNoneOfThem() {
        assertThat(Run.of("baseline", "check", directory, "--jar", "new.jar").err())
                .contains("only with the baseline of a driver");
        assertThat(Run.of("baseline", "check", directory, "--username", "ann").exitCode())
                .isEqualTo(2);
        assertThat(Run.of("baseline", "check", directory, "--hadoop-classpath", directory + "/*")
                        .err())
                .contains("lacks org.apache.hadoop.fs.FileSystem");
    }
}
