package org.splitlab.cli.baselines;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;
import org.w3c.dom.Element;

class FileBaselineTest {
    private static final String MAX_SIZE = "mapreduce.input.fileinputformat.split.maxsize";

    @TempDir
    Path root;

    private Path words;
    private Path baseline;

    @BeforeEach
    void writeWords() throws IOException {
        words = Files.createDirectories(root.resolve("project/words"));
        baseline = words.resolveSibling("words.json");
        Files.writeString(words.resolve("a.txt"), "one two\nthree four\n");
        Files.writeString(words.resolve("b.txt"), "five\n");
    }

    private Run record(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("baseline", "record", baseline), Stream.of(arguments))
                .toArray());
    }

    private Run check(Object... options) {
        return Run.of(Stream.concat(Stream.of("baseline", "check", baseline), Stream.of(options))
                .toArray());
    }

    private JsonNode saved() throws IOException {
        return new ObjectMapper().readTree(baseline.toFile());
    }

    @Test
    void holdsInAnotherDirectoryWithOtherFileTimes() throws IOException {
        Files.writeString(words.resolve("c: 100% [1] 語.txt"), "six\n");
        record(words, "--format", "text,combine-balanced").succeeded();
        String first = Files.readString(baseline);
        assertThat(first).doesNotContain(root.toString());

        Path moved = Files.move(root.resolve("project"), root.resolve("a copy [2]"));
        Files.setLastModifiedTime(moved.resolve("words/a.txt"), FileTime.fromMillis(0));
        baseline = moved.resolve("words.json");

        assertThat(check().succeeded().out()).contains("all is the same, in 5 checks");
        record(moved.resolve("words"), "--format", "text,combine-balanced").succeeded();
        assertThat(baseline).hasContent(first);
    }

    @Test
    void plansFromTheSortedListing() throws IOException {
        for (char name = 'h'; name >= 'a'; name--) {
            Files.writeString(words.resolve(name + ".txt"), name + "\n");
        }
        record(words, "--format", "multifile-old").succeeded();

        assertThat(saved().at("/formats/multifile-old/plan/splits"))
                .extracting(JsonNode::asText)
                .containsExactly(
                        "8 bytes: words/a.txt:0+2, words/b.txt:0+2, words/c.txt:0+2, words/d.txt:0+2",
                        "8 bytes: words/e.txt:0+2, words/f.txt:0+2, words/g.txt:0+2, words/h.txt:0+2");
    }

    @Test
    void keysAreSorted() throws IOException {
        record(words.resolve("*.txt"), "--format", "text", "--maps", 3).succeeded();

        assertSorted(saved());
        assertThat(saved().at("/source/paths/0").asText()).isEqualTo("words/*.txt");
    }

    private static void assertSorted(JsonNode node) {
        List<String> names = new ArrayList<>();
        node.fieldNames().forEachRemaining(names::add);
        assertThat(names).isSorted();
        node.forEach(FileBaselineTest::assertSorted);
    }

    @Test
    void aChangedInputIsFiveAndEachFileIsNamed() throws IOException {
        record(words, "--format", "text").succeeded();
        Files.writeString(words.resolve("a.txt"), "one two\nthree FOUR\n");
        Files.move(words.resolve("b.txt"), words.resolve("c.txt"));

        Run changed = check();
        assertThat(changed.exitCode()).isEqualTo(5);
        assertThat(changed.out())
                .contains("changed words/a.txt", "removed words/b.txt", "added words/c.txt", "job output of text");

        FileUtils.deleteDirectory(words.toFile());
        Run gone = check();
        assertThat(gone.exitCode()).isEqualTo(5);
        assertThat(gone.out()).contains("words doesn't exist");
    }

    @Test
    void aChangedJobOutputIsThreeThoughAPlanChangedToo() {
        record(words, "--format", "text").succeeded();

        Run run = check("-D", "textinputformat.record.delimiter=e", "-D", MAX_SIZE + "=15", "--json");

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.json().findValuesAsText("kind")).containsExactly("answer", "plan");
    }

    @Test
    void aChangedPlanIsFourAndADefineBeatsTheRecordedSetting() {
        record(words, "--format", "text", "--max-split-size", "1k").succeeded();

        Run run = check("-D", "mapred.max.split.size=10");

        assertThat(run.exitCode()).isEqualTo(4);
        assertThat(run.out())
                .contains(
                        "The plan of text changed: was 2 maps; is 3 maps",
                        "- 19 bytes: words/a.txt:0+19",
                        "+ 9 bytes: words/a.txt:10+9")
                .doesNotContain("b.txt", "job output");
    }

    @Test
    void aDefineBeatsARecordedFlagOfSimulatedFiles() {
        record("--files", "2x1g", "--block-size", "256m", "--maps", 3).succeeded();

        check().succeeded();
        assertThat(check("-D", "dfs.block.size=512m").out()).contains("plan of text changed: was 8 maps; is 4 maps");
        assertThat(check("-D", "mapreduce.job.maps=5").out())
                .contains("plan of combine-balanced changed: was 3 maps; is 5");
    }

    @Test
    void siteFilesAndVersionsOfTheCheckingMachineChangeNothing() throws IOException {
        record("--files", "2x1g").succeeded();
        Files.writeString(
                baseline, Files.readString(baseline).replaceFirst("\"hadoop\": \".*\"", "\"hadoop\": \"2.7.0\""));
        StringBuilder site = new StringBuilder("<configuration>");
        for (String key : List.of(MAX_SIZE, "dfs.blocksize", "mapreduce.job.maps", "splitlab.input.slots")) {
            site.append("<property><name>" + key + "</name><value>999999</value></property>");
        }

        Run run = check("-conf", Files.writeString(root.resolve("mapred-site.xml"), site + "</configuration>"));

        assertThat(run.succeeded().err()).contains("Recorded on Hadoop 2.7.0");
    }

    @Test
    void aChangeBeyondTheListedSplitsIsFound() throws IOException {
        Path scenario = root.resolve("s.yaml");
        String text =
                "version: 1\nracks: {/r: [n]}\nfiles:\n- {path: /a, count: 300, size: 1k}\n- {path: /z, size: 1k}\n";
        record("--scenario", Files.writeString(scenario, text)).succeeded();

        Files.writeString(scenario, "# A comment is no change.\n" + text);
        check().succeeded();
        Files.writeString(scenario, text.replace("/z, size: 1k", "/z, size: 2k"));
        Run run = check();
        assertThat(run.exitCode()).isEqualTo(5);
        assertThat(run.out()).contains("plan of text changed: is still 301 maps, but its splits differ");
    }

    @Test
    void writesJUnitXml() throws Exception {
        record(words, "--format", "text").succeeded();
        Path report = root.resolve("report.xml");
        Files.writeString(words.resolve("<&\u0001.txt"), "");

        assertThat(check("--junit", report).exitCode()).isEqualTo(5);
        Element suite = suite(report);
        assertThat(suite.getAttribute("tests")).isEqualTo("3");
        assertThat(suite.getAttribute("failures")).isEqualTo("2");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("added words/<&\uFFFD.txt");

        Files.writeString(baseline, "{");
        assertThat(check("--junit", report).exitCode()).isEqualTo(1);
        assertThat(suite(report).getAttribute("errors")).isEqualTo("1");
    }

    private static Element suite(Path report) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
    }

    @Test
    void replacesOnlyABaselineAndOnlyWhenTold() throws IOException {
        record("--files", "1x1k").succeeded();
        String first = Files.readString(baseline);

        assertThat(record("--files", "2x1k").err()).contains("--overwrite");
        assertThat(check("--junit", baseline).exitCode()).isEqualTo(1);
        assertThat(baseline).hasContent(first);
        record("--files", "2x1k", "--overwrite").succeeded();
        assertThat(Files.readString(baseline)).isNotEqualTo(first);

        baseline = words.resolve("b.txt");
        assertThat(record(words.resolve("a.txt"), "--overwrite").exitCode()).isEqualTo(1);
        assertThat(baseline).hasContent("five");
    }

    @Test
    void isNeverItsOwnInput() {
        baseline = words.resolve("words.json");
        assertThat(record(words).err()).contains("part of its own input");
        assertThat(record(words.resolve("*")).err()).contains("part of its own input");

        baseline = words.resolve("_words.json");
        record(words, "--format", "combine").succeeded();
        check().succeeded();
    }

    @Test
    void refusesAnOptionOfAnotherSource() {
        assertThat(record(words, "--block-size", "1k").exitCode()).isEqualTo(2);
        assertThat(record(words, "-m", 3).exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "--ndoes, 2, has no key --ndoes",
        "--nodes, two, --nodes can't be 'two'",
        "--table, t, must name one source"
    })
    void aSourceThatWasEditedWronglyIsRefused(String key, String value, String message) throws IOException {
        record("--files", "1x1k", "--format", "text").succeeded();
        JsonNode edited = saved();
        edited.withObject("/source/options").put(key, value);
        Files.writeString(baseline, edited.toString());

        Run run = check();

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains(message);
    }

    @Test
    void keepsNoOtherSetting() throws IOException {
        Run run = record("--files", "1x1k", "-D", "fs.s3a.secret.key=hunter2").succeeded();

        assertThat(run.err()).contains("fs.s3a.secret.key").doesNotContain("hunter2");
        assertThat(Files.readString(baseline)).doesNotContain("hunter2", "s3a");
    }
}
