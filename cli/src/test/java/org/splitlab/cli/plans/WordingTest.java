package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;
import org.splitlab.mapcounts.Setting;

/** The sentences that the views make of explanations, warnings and tunings. */
class WordingTest {
    @TempDir
    Path temp;

    private static JsonNode json(String line) {
        return Run.of((Object[]) (line + " --json").split(" ")).succeeded().json();
    }

    private static List<String> texts(JsonNode array) {
        List<String> texts = new ArrayList<>();
        array.forEach(text -> texts.add(text.asText()));
        return texts;
    }

    @Test
    void theFormulaHasTheUsersNumbers() {
        String out = Run.of("explain", "--files=1x300m,1x130m,1x1g.gz", "--format=text-old")
                .succeeded()
                .out();

        assertThat(out.replaceAll("\\s+", " "))
                .contains(
                        "How org.apache.hadoop.mapred.TextInputFormat counts maps",
                        "goal size = total size / requested maps = 1,454 MiB / 2 = 727 MiB",
                        "split size = max(minsize, min(goal size, block size)) = max(1 B, min(727 MiB, 128 MiB)) = 128 MiB",
                        "1 file is split into 3 maps. With one map for each of the other 2 files, that is 5 maps.",
                        "300 MiB = 2 x 128 MiB + 44 MiB larger than the split size",
                        "130 MiB the last 130 MiB is within 1.1 times the split size",
                        "1 GiB not splittable: GzipCodec can be read only from the start",
                        "One map must read all of /data/file-3.gz (1 GiB)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--files=4000x2m --format=text | One map for each of 4,000 files: a small-files problem.",
                "--files=200x100m --format=text | One map for each of 200 files.",
                "--files=4x1g --nodes=4 --replication=4 | 8 node-local, 0 rack-local and 0 off-rack splits.",
                "--files=4x1g --nodes=4 | maps = slots x ceil(work / (slots x 1 GiB)) = 4 x ceil(4 GiB / (4 x 1 GiB)) = 8",
                "--files=1x250 --format=combine --max-split-size=100 | the last 150 B of a block is between 1 and 2 x 100 B",
                "--files=15x1 --format=multifile-old --maps=11 | Leaves out 1 B in 1 file: /data/file-15.",
                "--files=500x1k --format=text -Dmapreduce.job.split.metainfo.maxsize=1000 | would be aborted",
                "--files=500x1k --format=text -Dmapreduce.job.max.map=499 | max.map is 499, so the job would be refused",
                "--files=500x1k --nodes=40 --racks=2 --format=combine | Too many locations in 1 split"
            })
    void explainSays(String arguments, String sentence) {
        assertThat(json("explain " + arguments).toString()).contains(sentence);
    }

    @Test
    void aModestPlanHasNoWarnings() {
        assertThat(json("explain --files=500x1k --nodes=40 --racks=2 --format=text")
                        .get("warnings"))
                .isEmpty();
    }

    @Test
    void settingsShowWhereTheyCameFromAndWhichAreIgnored() throws IOException {
        Path site = Files.writeString(
                temp.resolve("my-site.xml"),
                "<configuration><property><name>" + Setting.MIN_SIZE.key()
                        + "</name><value>7</value></property></configuration>");

        JsonNode plan = Run.of(
                        "explain",
                        "--json",
                        "--files=1x1k",
                        "--format=text",
                        "-conf",
                        site,
                        "-Dmapred.max.split.size=100",
                        "-Dmapreduce.job.maps=9",
                        "-Dmapreduce.split.maxsize=5",
                        "-Dmy.password=hush")
                .succeeded()
                .json();

        assertThat(plan.get("settings"))
                .map(WordingTest::texts)
                .contains(
                        List.of(Setting.MIN_SIZE.key(), "7", "site file my-site.xml"),
                        List.of(Setting.MAX_SIZE.key(), "100", "-D, under the old name mapred.max.split.size"),
                        List.of(Setting.RECURSIVE.key(), "false", "default"));
        assertThat(plan.get("ignoredSettings"))
                .map(WordingTest::texts)
                .containsExactly(
                        List.of("mapreduce.job.maps", "9", "-D"),
                        List.of("mapreduce.split.maxsize", "5", "-D"),
                        List.of("my.password", "(not shown)", "-D"));
    }

    @ParameterizedTest
    @CsvSource({
        "100x1k, text, 10, 100, at least one map for each file",
        "2x1g.gz, text, 10, 2, not splittable",
        "2x1g.gz, combine-balanced, 10, 2, not splittable",
        "3x1g, multifile-old, 10, 3, never splits a file",
        "15x1, multifile-old, 11, 10, leave files out",
        "12x1g, text, 25, 24, jumps from 24 to 36"
    })
    void tuneSaysWhyACountIsOutOfReach(String files, String format, int wanted, int nearest, String reason) {
        JsonNode tuning = json("tune --files=" + files + " --format=" + format + " --maps=" + wanted)
                .at("/formats/0");

        assertThat(tuning.get("maps").asInt()).isEqualTo(nearest);
        assertThat(tuning.get("reason").asText()).contains(reason);
    }

    @Test
    void aTablesWarningsAndErrorsNameItsFlags() throws SQLException {
        String url = "jdbc:h2:" + temp.resolve("db");
        try (Connection database = DriverManager.getConnection(url)) {
            database.createStatement().execute("CREATE TABLE t (v INT) AS VALUES 1, 2, 2, 9, NULL");
        }
        String table = " --connect=" + url + " --table=t -m 2";

        assertThat(json("compare" + table).toString())
                .contains("There is no key to order by", "Name one with --split-by.");
        assertThat(json("compare --split-by=v" + table).toString())
                .contains("The key has duplicate values", "Leaves out 1 row whose key is NULL");
        assertThat(json("explain --format=db-offset" + table)
                        .at("/settings/0/origin")
                        .asText())
                .isEqualTo("--num-mappers");
    }

    @Test
    void aFileThatIsNamedTwiceOrNeverReachedIsNamed() throws IOException {
        Path file = Files.writeString(temp.resolve("a"), "one");
        Files.writeString(Files.createDirectory(temp.resolve("sub")).resolve("b"), "two");

        assertThat(texts(json("explain --format=combine " + temp + " " + file).get("flags")))
                .containsExactly(
                        "Leaves out 3 B in 1 file: " + temp + "/sub/b. To read subdirectories, add -D "
                                + Setting.RECURSIVE.key() + "=true",
                        "Reads twice 3 B in 1 file: " + file + ". Name each file only once.");
    }

    @Test
    void aWrappedLineKeepsDBesideItsSetting() {
        StringWriter out = new StringWriter();
        new Report().bullets(List.of("x".repeat(90) + " -D some.key=1")).print(new PrintWriter(out), false);

        assertThat(out.toString().lines()).containsExactly("- " + "x".repeat(90), "  -D some.key=1");
    }
}
