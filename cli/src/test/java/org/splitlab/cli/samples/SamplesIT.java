package org.splitlab.cli.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.Packaged.Result;
import org.splitlab.cli.jar.PartFiles;

/** splitlab-samples.jar beside the tuned jobs, and the projects that {@code new} makes of the samples. */
class SamplesIT {
    static final Path JAR = Path.of("../samples/target/splitlab-samples.jar").toAbsolutePath();

    @TempDir
    Path directory;

    @Test
    void allFourWordCountsWriteTheSameOutput() throws Exception {
        splitlab("generate", "text", "in", "--files", 12, "--size", "20k", "--codec", "none,gzip,bzip2", "--depth", 2);
        Files.writeString(directory.resolve("in/notepad.txt"), "\uFEFFwith a BOM\r\nand\fno\u000bline end");
        Files.writeString(directory.resolve("in/latin-1.txt"), "café cafè café", ISO_8859_1);
        Files.writeString(directory.resolve("in/empty.txt"), "");
        splitlab("wordcount", "in", "tuned");
        assertThat(output("tuned")).contains("café\t2", "cafè\t1", "BOM\t1");

        for (String sample : List.of("wordcount-classic", "wordcount-balanced", "wordcount-summing")) {
            splitlab("jar", JAR, sample, "-Dmapreduce.input.fileinputformat.split.maxsize=15000", "in", sample);

            assertThat(directory.resolve(sample + "/part-r-00000"))
                    .hasSameBinaryContentAs(directory.resolve("tuned/part-r-00000"));
        }
    }

    @Test
    void bothImportsWriteTheRowsOfTheShippedSample() throws Exception {
        splitlab("import", "--target-dir", "tuned");

        for (String sample : List.of("import-classic", "import-balanced")) {
            splitlab("jar", JAR, sample, sample);

            assertThat(output(sample))
                    .hasSizeGreaterThanOrEqualTo(1000)
                    .containsExactlyInAnyOrderElementsOf(output("tuned"));
        }
    }

    @Test
    void aSizeThatTheClassicFormatPassesOnIsNotSaidToBeatItsSetting() throws Exception {
        Files.writeString(directory.resolve("a.txt"), "word\n".repeat(1000));

        Result plan = splitlab(
                "explain",
                "-Dmapreduce.input.fileinputformat.split.maxsize=1000",
                "--jar",
                JAR,
                "--",
                "wordcount-classic",
                "a.txt",
                "{output}");

        assertThat(plan.out().replaceAll("\\s+", " "))
                .contains("makes 5 maps", "itself, and gives setMaxSplitSize 1,000 bytes")
                .doesNotContain("beats");
    }

    @Test
    void withNoNameTheJarListsTheSamplesThatNewOffers() throws Exception {
        assertThat(splitlab("jar", JAR).out().lines().skip(1).map(line -> line.strip()
                        .replaceFirst(" .*", "")))
                .containsExactlyElementsOf(
                        Stream.of(Sample.values()).map(Sample::toString).toList());
    }

    @Test
    void newNeverWritesIntoADirectoryThatHoldsFiles() throws Exception {
        Path notes = Files.writeString(directory.resolve(".notes"), "mine");

        Result refused = Packaged.run(Packaged.launcher("new", directory));

        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("not an empty directory");
        assertThat(directory.toFile().list()).containsExactly(".notes");
        assertThat(notes).hasContent("mine");
    }

    private Result splitlab(Object... arguments) throws Exception {
        return Packaged.run(Packaged.launcher(arguments).directory(directory.toFile()))
                .succeeded();
    }

    private List<String> output(String name) throws IOException {
        return PartFiles.lines(directory.resolve(name));
    }
}
