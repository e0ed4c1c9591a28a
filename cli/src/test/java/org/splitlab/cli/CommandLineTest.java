package org.splitlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.testdata.Samples;
import org.splitlab.testdata.TextGenerator;
import picocli.CommandLine.ExitCode;

class CommandLineTest {
    @TempDir
    Path directory;

    private Path input;
    private Path output;

    @BeforeEach
    void copySample() throws IOException {
        input = Samples.copyEnglishWords(directory);
        output = directory.resolve("out");
    }

    @Test
    void aWordToLocateMayLookLikeAPassword(@TempDir Path directory) throws IOException {
        String url = "https://example.org/?password=1";
        Path log = Files.writeString(directory.resolve("log"), "-Pfoo " + url);

        Run.of("locate", "--word", "-Pfoo", "--word", url, log, directory.resolve("places"))
                .succeeded();

        assertThat(Files.readAllLines(directory.resolve("places/part-r-00000"))).hasSize(2);
    }

    @Test
    void theSummaryTellsWhatWasReadAndWhereTheResultIs() throws IOException {
        Files.createFile(input.resolve("_hidden"));

        Run run = Run.of("multifilewc", input, output).succeeded();

        assertThat(run.out()).contains("4 files", "skipped 1 name", "Maps     1", "Words", "Time", output.toString());
        assertThat(run.err()).isEmpty();
    }

    @Test
    void genericOptionsWorkOnEitherSideOfTheCommand() {
        Run run = Run.of("--json", "-D", "mapred.map.tasks=3", "wordcount", input, "-Dmapreduce.job.reduces=2", output)
                .succeeded();

        assertThat(run.json().get("maps").asInt()).isEqualTo(3);
        assertThat(output.resolve("part-r-00001")).exists();
    }

    @Test
    void aFlagBeatsDefineWhichBeatsAFile() throws IOException {
        Path site = Files.writeString(
                directory.resolve("site.xml"),
                "<configuration><property><name>splitlab.input.maps</name><value>2</value></property></configuration>");

        assertThat(maps("-conf", site)).isEqualTo(2);
        assertThat(maps("-D", "splitlab.input.maps=3", "-conf", site)).isEqualTo(3);
        assertThat(maps("--maps", 4, "-D", "splitlab.input.maps=3")).isEqualTo(4);
    }

    @Test
    void aBrokenConfigurationFileIsNamed() throws IOException {
        Path site = Files.writeString(directory.resolve("site.xml"), "<configuration><property>");

        assertThat(Run.of("wordcount", "-conf", site, input, output).err())
                .hasLineCount(1)
                .contains("not well-formed XML", "site.xml");
    }

    @Test
    void aMaximumSplitSizeBeatsMapsWithANotice() {
        Run run = Run.of("wordcount", "--json", "--maps", 5, "--max-split-size", "1KB", input, output)
                .succeeded();

        assertThat(run.json().get("maps").asInt()).isEqualTo(2);
        assertThat(run.err()).contains("beats --maps 5");
        assertThat(run.json().at("/notices/0").asText()).contains("beats --maps 5");
    }

    @ParameterizedTest
    @CsvSource({
        "--maps=0, --maps",
        "--reducers=0, --reducers",
        "--top=-1, --top",
        "-Dmapred.reduce.tasks=0, mapreduce.job.reduces",
        "--max-split-size=0, --max-split-size",
        "--max-split-size=big, --max-split-size",
        "--encoding=klingon, --encoding",
        "--tokens=lines, --tokens",
        "-Dlonely, -D lonely",
        "--mapz=2, --mapz",
        "-conf=missing.xml, missing.xml"
    })
    void wrongUsageNamesTheOption(String option, String named) {
        Run run = Run.of("wordcount", option, input, output);

        assertThat(run.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(run.err()).contains(named).doesNotContain("\tat ", "Exception");
        assertThat(output).doesNotExist();
    }

    @Test
    void aTasksFailureIsOneLineUnlessVerbose() throws IOException {
        Files.writeString(input.resolve("plain.bz2"), "not compressed");

        Run run = Run.of("wordcount", "--json", input, output);

        assertThat(run.exitCode()).isEqualTo(ExitCode.SOFTWARE);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains("plain.bz2");
        assertThat(output).doesNotExist();
        assertThat(Run.of("wordcount", "--verbose", input, output).err()).contains("\tat ", "INFO");
    }

    @Test
    void aGeneratedCorpusHasItsExpectedCounts() {
        Path corpus = directory.resolve("corpus");
        Run generated = Run.of(
                        "generate",
                        "text",
                        corpus,
                        "--json",
                        "--files",
                        10,
                        "--sizes",
                        "uniform",
                        "--codec",
                        "none,gzip,bzip2,deflate,snappy",
                        "--depth",
                        2)
                .succeeded();

        Run counted = Run.of("wordcount", "--json", corpus, output).succeeded();

        assertThat(output.resolve("part-r-00000"))
                .hasSameBinaryContentAs(corpus.resolve(TextGenerator.EXPECTED_COUNTS));
        assertThat(counted.json().get("words")).isEqualTo(generated.json().get("words"));
        assertThat(Run.of("generate", "text", corpus).err()).contains("already exists");
    }

    @Test
    void aRefusalOfAJobNamesTheFlagThatHelps() {
        assertThat(Run.of("wordcount", input, input).err()).contains("already exists", "add --overwrite");
        Run run = Run.of("locate", "--word", "two words", input, output);

        assertThat(run.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(run.err()).contains("--word 'two words' is not one word");
    }

    @Test
    void locateReportsItsMatches() {
        assertThat(Run.of("locate", "--json", "--word", "ferry", "--word", "oven", input, output)
                        .succeeded()
                        .json()
                        .get("matches")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void theDemoRunsForPeopleAndAsJson() {
        assertThat(Run.of("demo").succeeded().out()).contains("$ splitlab wordcount", "Maps     1");
        assertThat(Run.of("demo", "--json")
                        .succeeded()
                        .json()
                        .at("/wordcount/files")
                        .asInt())
                .isEqualTo(4);
    }

    private int maps(Object... options) {
        return Run.of(Stream.concat(
                                Stream.of("wordcount", "--json", "--overwrite", input, output), Arrays.stream(options))
                        .toArray())
                .succeeded()
                .json()
                .get("maps")
                .asInt();
    }
}
