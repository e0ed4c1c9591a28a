package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.cli.Run;

/** The formats spark and tez, in each command and on each kind of source. */
class EnginesInCommandsTest {
    private static final String BOTH = "--format=spark,tez";

    @TempDir
    Path temp;

    private Path words;

    @BeforeEach
    void writeEightFiles() throws IOException {
        words = Files.createDirectory(temp.resolve("words"));
        for (int i = 0; i < 8; i++) {
            Files.writeString(words.resolve("part-" + i), "one two\n");
        }
    }

    @Test
    void compareRunPlansThemAndSaysThatItDidNotRunThem() {
        Run run = Run.of("compare", words, "--run", BOTH).succeeded();
        JsonNode rows = Run.of("compare", words, "--run", "--format=spark,combine", "--slots=2", "--json")
                .succeeded()
                .json()
                .get("formats");

        assertThat(run.out()).contains("spark and tez were planned but not run");
        assertThat(rows.at("/0/maps").asInt()).isEqualTo(2);
        assertThat(rows.get(0).has("error") || rows.get(0).has("launchedMaps")).isFalse();
        assertThat(rows.at("/1/correct").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"spark, 4000x2m, 32", "spark, 3x300m, 40", "tez, 400x20m, 12", "tez, 3x300m, 30"})
    void tuneFindsSettingsThatGiveTheCount(String format, String files, int wanted) {
        List<Object> source = List.of("--json", "--format", format, "--files", files, "--nodes=8", "--racks=2");
        List<Object> tune = new ArrayList<>(List.of("tune", "--maps", wanted));
        tune.addAll(source);
        List<Object> explain = new ArrayList<>(List.of("explain"));
        explain.addAll(source);

        Run.of(tune.toArray())
                .succeeded()
                .json()
                .at("/formats/0/settings")
                .properties()
                .forEach(setting -> explain.add(
                        "-D" + setting.getKey() + "=" + setting.getValue().asText()));

        assertThat(Run.of(explain.toArray()).json().get("maps").asInt()).isEqualTo(wanted);
    }

    @Test
    void aBaselineKeepsTheirSettingsAndSlots() throws IOException {
        Path baseline = temp.resolve("engines.json");
        String openCost = "spark.sql.files.openCostInBytes";
        Run.of(
                        "baseline",
                        "record",
                        baseline,
                        words,
                        BOTH,
                        "--slots=4",
                        "-D" + openCost + "=1m",
                        "-Dtez.grouping.split-waves=1")
                .succeeded();

        JsonNode saved = new ObjectMapper().readTree(baseline.toFile());
        Run changed = Run.of("baseline", "check", baseline, "-Dtez.grouping.split-count=2");

        assertThat(saved.get("settings").fieldNames())
                .toIterable()
                .containsExactly(openCost, "splitlab.input.slots", "tez.grouping.split-waves");
        assertThat(saved.get("formats").findValuesAsText("maps")).containsExactly("4", "4");
        assertThat(Run.of("baseline", "check", baseline).succeeded().out()).contains("all is the same, in 3 checks");
        assertThat(changed.exitCode()).isEqualTo(4);
        assertThat(changed.out()).contains("The plan of tez changed").doesNotContain("spark");
    }

    @Test
    void aBaselineOfAPartitionedTableDoesNotDependOnTheOrderOfTheDisk() throws IOException {
        Path table = temp.resolve("table");
        for (int day : List.of(3, 1, 5, 0, 4, 2)) {
            Files.writeString(
                    Files.createDirectories(table.resolve("day=" + day)).resolve("a"), "x\n");
        }
        Path baseline = temp.resolve("table.json");

        Run.of("baseline", "record", baseline, table, "--format=spark", "--slots=2")
                .succeeded();

        assertThat(baseline).content().contains("table/day=0/a:0+2, table/day=1/a:0+2, table/day=2/a:0+2");
    }

    @Test
    void theyPlanASavedJobsInputUnderItsSettings() throws IOException {
        Path job = Files.writeString(temp.resolve("job.xml"), """
                <configuration>
                  <property><name>mapreduce.input.fileinputformat.inputdir</name><value>%s</value></property>
                  <property><name>tez.grouping.split-count</name><value>4</value></property>
                </configuration>
                """.formatted(words.toUri()));

        JsonNode rows = Run.of("compare", "--json", "--job", job, BOTH, "--slots=2")
                .succeeded()
                .json()
                .get("formats");

        assertThat(rows.findValuesAsText("format")).endsWith("spark", "tez");
        assertThat(rows.findValuesAsText("maps")).endsWith("2", "4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spark", "tez"})
    void onOneRowGroupAllTasksButOneAreIdle(String format) {
        Path table = temp.resolve("orders");
        Run.of("import", "--as-parquetfile", "-m", 1, "--target-dir", table).succeeded();

        JsonNode plan = Run.of(
                        "explain",
                        "--json",
                        table,
                        "--format=" + format,
                        "--slots=100",
                        "--max-split-size=2k",
                        "-Dspark.sql.files.openCostInBytes=2k")
                .succeeded()
                .json();

        assertThat(plan.get("maps").asInt()).isGreaterThan(2);
        assertThat(plan.get("idleMaps").asInt()).isEqualTo(plan.get("maps").asInt() - 1);
    }

    @Test
    void sparkHasNoSourceForSequenceFiles() {
        assertThat(Run.of("compare", "--json", "--files=4x1g.seq").json().findValuesAsText("format"))
                .contains("tez")
                .doesNotContain("spark");
    }
}
