package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.shop.Bundles;
import com.shop.OwnFormats;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** Baselines of an InputFormat by class name, and of a saved job. */
class OwnFormatBaselineTest {
    private static final String FORMAT = Bundles.class.getName();

    @TempDir
    Path root;

    private Path words;
    private Path baseline;

    @BeforeEach
    void writeWords() throws IOException {
        words = Files.createDirectories(root.resolve("project/words"));
        baseline = words.resolveSibling("b.json");
        for (char name = 'f'; name >= 'a'; name--) {
            Files.writeString(words.resolve("" + name), name + " x\n");
        }
    }

    private JsonNode saved() throws IOException {
        return new ObjectMapper().readTree(baseline.toFile());
    }

    private Path writeJob() throws IOException {
        Configuration job = new Configuration(false);
        job.set("mapreduce.job.inputformat.class", FORMAT);
        job.set("mapreduce.input.fileinputformat.inputdir", words.toUri().toString());
        job.set("bundle.bytes", "12");
        job.set("mapreduce.jdbc.password", "hunter2");
        Path file = words.resolveSibling("job.xml");
        try (OutputStream out = Files.newOutputStream(file)) {
            job.writeXml(out);
        }
        return file;
    }

    @Test
    void aClassIsSavedWithItsOwnSettingsAndPlansFromTheSortedListing() throws IOException {
        Run.of(
                        "baseline",
                        "record",
                        baseline,
                        words,
                        "--format",
                        FORMAT,
                        "-Dbundle.bytes=12",
                        "-Dbundle.secret=hunter2",
                        "-Dmapreduce.map.java.opts=-Xmx1g -Djavax.net.ssl.keyStorePassword=hunter2")
                .succeeded();

        assertThat(baseline).content().contains("\"version\": 2").doesNotContain("hunter2", root.toString());
        assertThat(saved().at("/formats/" + FORMAT + "/plan/splits"))
                .extracting(JsonNode::asText)
                .containsExactly(
                        "12 bytes: words/a:0+4, words/b:0+4, words/c:0+4",
                        "12 bytes: words/d:0+4, words/e:0+4, words/f:0+4");
        assertThat(saved().at("/formats/" + FORMAT + "/answer/records").asInt()).isEqualTo(12);

        Path moved = Files.move(root.resolve("project"), root.resolve("a copy"));
        Run.of("baseline", "check", moved).succeeded();
        Run smaller = Run.of("baseline", "check", moved, "-D", "bundle.bytes=8");
        assertThat(smaller.exitCode()).isEqualTo(4);
        assertThat(smaller.out()).contains("The plan of " + FORMAT + " changed: was 2 maps; is 3 maps");
    }

    @Test
    void aClassThatReadsNoFilesNeedsNoSource() {
        Run.of("baseline", "record", baseline, "--format", OwnFormats.Orders.class.getName())
                .succeeded();

        Run.of("baseline", "check", baseline).succeeded();
        assertThat(Run.of("baseline", "check", baseline, "-Dshop.batch=100").exitCode())
                .isEqualTo(4);
    }

    @Test
    void aSavedJobIsPlannedOnItsOwnInput() throws IOException {
        Path job = writeJob();
        Run.of("baseline", "record", baseline, "--job", job).succeeded();
        assertThat(baseline).content().contains("\"version\": 2", "\"maps\": 2").doesNotContain("hunter2");

        Path elsewhere = Files.createDirectories(root.resolve("else/where"));
        Files.copy(job, elsewhere.resolve("job.xml"));
        Files.copy(baseline, elsewhere.resolve("b.json"));
        Run.of("baseline", "check", elsewhere).succeeded();

        Files.writeString(words.resolve("g"), "g\n");
        Run changed = Run.of("baseline", "check", baseline);
        assertThat(changed.exitCode()).isEqualTo(5);
        assertThat(changed.out()).contains("added " + words.resolve("g"));
    }

    @Test
    void aSavedJobIsPlannedOnTheSourceBesideIt() throws IOException {
        Run.of("baseline", "record", baseline, "--job", writeJob(), "--files", "30x4")
                .succeeded();

        Run run = Run.of("baseline", "check", baseline, "-D", "bundle.bytes=24");

        assertThat(run.out()).contains("was 10 maps; is 5 maps");
    }
}
