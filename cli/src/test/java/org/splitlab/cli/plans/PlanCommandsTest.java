package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;
import org.splitlab.testdata.Samples;

class PlanCommandsTest {
    @TempDir
    Path directory;

    @Test
    void fourSmallFilesMakeFourTwoAndOneMaps() throws IOException {
        Run run = Run.of("compare", Samples.copyEnglishWords(directory)).succeeded();

        assertThat(run.out())
                .containsPattern("\ntext +TextInputFormat +4 ")
                .containsPattern("\nmultifile-old +mapred.MultiFileInputFormat +2 ")
                .containsPattern("\ncombine +CombineTextInputFormat +1 ")
                .contains("Use combine-balanced, which makes 1 map.");
    }

    @Test
    void aRunAddsTheLaunchedMapsAndTheVerdict() throws IOException {
        JsonNode formats = Run.of(
                        "compare",
                        Samples.copyEnglishWords(directory),
                        "--run",
                        "--format",
                        "multifile-old",
                        "--maps",
                        3,
                        "--json")
                .succeeded()
                .json()
                .get("formats");

        assertThat(formats).singleElement().satisfies(row -> {
            assertThat(row.get("launchedMaps").asInt())
                    .isEqualTo(row.get("maps").asInt())
                    .isEqualTo(3);
            assertThat(row.get("correct").asBoolean()).isTrue();
        });
    }

    @Test
    void aFailingFormatHasAnErrorInPlaceOfItsMaps() {
        JsonNode formats = Run.of(
                        "compare", "--files", "1x1t", "--max-split-size", 1, "--format", "text,text-old", "--json")
                .succeeded()
                .json()
                .get("formats");

        assertThat(formats.get(0).get("error").asText()).contains("the limit is 250,000");
        assertThat(formats.get(0).has("maps")).isFalse();
        assertThat(formats.get(1).get("maps").asInt()).isEqualTo(8192);
    }

    @Test
    void markdownIsATableInWhichNamesStayText() throws IOException {
        Path file = Files.writeString(directory.resolve("a|<b>*\n.txt"), "x");

        assertThat(Run.of("compare", file, "--markdown").succeeded().out())
                .containsPattern("\n\\| Format +\\| InputFormat +\\| Maps \\|.*\n\\|-+\\|-+\\|-+:\\|");
        assertThat(Run.of("explain", file, "--markdown").succeeded().out()).contains("a\\|\\<b\\>\\*?.txt");
    }

    @Test
    void aLongPlanIsShortenedExceptUnderAllAndInJson() {
        String shortened = Run.of("explain", "--files", "500x1k,1x1g.gz", "--format", "text")
                .succeeded()
                .out();
        String whole = Run.of("explain", "--files", "500x1k,1x1g.gz", "--format", "text", "--all")
                .out();
        JsonNode json = Run.of("explain", "--files", "500x1k,1x1g.gz", "--format", "text", "--json")
                .json();

        assertThat(shortened)
                .contains("text makes 501 maps", "not splittable", "Add --all")
                .doesNotContain("file-250");
        assertThat(whole).contains("file-250:0+1024").doesNotContain("Add --all");
        assertThat(json.get("splits")).hasSize(json.get("maps").asInt()).hasSize(501);
    }

    @Test
    void aFlagBeatsDAndIsNamedAsTheOrigin() {
        Run run = Run.of(
                "-D",
                "mapred.max.split.size=1",
                "explain",
                "--files",
                "1x1g",
                "--format",
                "text",
                "--max-split-size",
                "64m",
                "-D",
                "mapred.map.tasks=3");

        assertThat(run.succeeded().out())
                .contains("text makes 16 maps")
                .containsPattern("maxsize +67108864 +--max-split-size")
                .containsPattern("ignores:\n.*\nmapreduce.job.maps +3 +-D, under the old name mapred.map.tasks\n");
    }

    @Test
    void tunesFlagsCanBePasted() {
        String line = Run.of("tune", "--files", "3x1g", "--maps", 12, "--format", "combine")
                .succeeded()
                .out()
                .lines()
                .filter(text -> text.startsWith("combine"))
                .findFirst()
                .orElseThrow();
        String[] words =
                ("explain --files 3x1g --format combine --json " + line.substring(line.indexOf("-D"))).split(" ");

        assertThat(Run.of((Object[]) words).json().get("maps").asInt()).isEqualTo(12);
    }

    @Test
    void aPageReplacesOnlyAnEarlierPage() throws IOException {
        Path page = directory.resolve("plan.html");
        Path notes = Files.writeString(directory.resolve("notes.txt"), "mine");
        Run.of("compare", "--files", "1x1", "--html", page).succeeded();
        Run.of("explain", "--files", "1x1", "--html", page).succeeded();

        assertThat(page).content().contains("How combine-balanced counts maps");
        assertThat(Run.of("compare", "--files", "1x1", "--html", notes).exitCode())
                .isEqualTo(1);
        assertThat(notes).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "compare; 2; Give a source",
                "compare --files 1x1 --format txt; 2; Choose from text, text-old",
                "compare --files 1x1 --format db-offset; 2; reads a table",
                "compare --files 1x1 --run; 2; Simulated files hold no data",
                "compare --files 1x1 --json --markdown; 2; not both",
                "compare --files 1x1 --format nline; 1; No format could plan",
                "compare --listing no-such-file; 1; no-such-file: no such file",
                "explain --files 1x1t --format text --max-split-size 0; 1; the limit is 250,000",
                "tune --files 1x1 --maps 0; 2; --maps must be from 1"
            })
    void mistakesGetAMessageAndNoStackTrace(String line, int exitCode, String message) {
        Run run = Run.of((Object[]) line.split(" "));

        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(run.err()).contains(message).doesNotContain("\tat ", "Exception");
    }
}
