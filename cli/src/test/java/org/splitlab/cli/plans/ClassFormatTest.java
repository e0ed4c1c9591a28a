package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.shop.OwnFormats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

/** {@code --format CLASS}. */
class ClassFormatTest {
    private static final String OWN = "--format=com.shop.OwnFormats$";
    private static final String MAX = FileInputFormat.SPLIT_MAXSIZE;

    @TempDir
    Path temp;

    private Path input;

    @BeforeEach
    void writeFourFiles() throws IOException {
        input = Files.createDirectory(temp.resolve("in, put"));
        for (String name : List.of("a", "b", "c", "d[1]")) {
            Files.writeString(input.resolve(name), "123456789\n".repeat(10));
        }
    }

    /** Each setting as "VALUE from ORIGIN". */
    static Map<String, String> byKey(JsonNode settings) {
        Map<String, String> byKey = new HashMap<>();
        settings.forEach(each -> byKey.put(
                each.get("key").asText(),
                each.get("value").asText() + " from " + each.get("origin").asText()));
        return byKey;
    }

    private static JsonNode json(Object... arguments) {
        return Run.of(Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
                .succeeded()
                .json();
    }

    @ParameterizedTest
    @CsvSource({
        "text, mapreduce.lib.input.TextInputFormat",
        "text-old, mapred.TextInputFormat",
        "combine, mapreduce.lib.input.CombineTextInputFormat",
        "combine, mapred.lib.CombineTextInputFormat"
    })
    void hadoopsClassesPlanAsTheirBuiltInFormatsDo(String builtIn, String className) {
        for (String source : List.of("--files=3x250m,1x300m.gz,1x0,9x1m", "--scenario=../scenarios/two-racks.yaml")) {
            JsonNode expected = json("explain", source, "--max-split-size=100m", "--format", builtIn);
            JsonNode plan = json("explain", source, "--max-split-size=100m", "--format=org.apache.hadoop." + className);

            assertThat(plan.get("splits")).isEqualTo(expected.get("splits"));
            assertThat(plan.get("steps")).containsAll(expected.get("steps"));
            assertThat(byKey(plan.get("settings"))).containsKey("io.compression.codecs");
        }
    }

    @Test
    void aSizeInTheConstructorBeatsTheSetting() {
        JsonNode plan = json("explain", input, OWN + "Packer", "-D" + MAX + "=1000", "-Dshop.maps=3");

        assertThat(plan.get("maps").asInt()).isEqualTo(2);
        assertThat(plan.get("steps").toString())
                .contains("rule of org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat")
                .contains("constructor gives setMaxSplitSize 200 bytes", "at most maxsize = 200 B");
        assertThat(byKey(plan.get("settings")))
                .containsEntry(MAX, "200 from the class's constructor")
                .allSatisfy((key, value) -> assertThat(key).matches("(mapreduce\\.input|io\\.compression)\\..*"));
        assertThat(byKey(plan.get("ignoredSettings"))).isEqualTo(Map.of(MAX, "1000 from -D", "shop.maps", "3 from -D"));
    }

    @Test
    void aFloorInTheOldApiGoesIntoTheArithmetic() {
        JsonNode plan = json("explain", input, OWN + "OldWithFloor", "--maps=40");

        assertThat(plan.get("maps").asInt()).isEqualTo(8);
        assertThat(plan.get("steps").toString()).contains("setMinSplitSize 50 bytes", "max(50 B, min(10 B");
        assertThat(byKey(plan.get("settings"))).containsEntry("mapreduce.job.maps", "40 from --maps");
    }

    @Test
    void arithmeticThatDoesNotGiveTheRealSplitsIsNotShown() {
        JsonNode whole = json("explain", "--files=2x1g", OWN + "WholeFiles");
        JsonNode gzip = json("explain", "--files=1x1g.gz", OWN + "SplitsAnything");

        assertThat(whole.get("maps").asInt()).isEqualTo(2);
        assertThat(whole.get("steps").toString())
                .contains("WholeFiles overrides isSplitable", "The rule alone would make 16 maps")
                .doesNotContain("split size =");
        assertThat(whole.get("files")).isEmpty();
        assertThat(gzip.get("steps").toString()).contains("It splits /data/file-1.gz, which its codec");
    }

    @Test
    void seesReadsFromACopyAndWhatTheClassSetsItself() {
        JsonNode plan = json("explain", "--files=1x1m", OWN + "Kilobytes", "-Dshop.split.kb=256");

        assertThat(plan.get("maps").asInt()).isEqualTo(4);
        assertThat(plan.get("steps").toString()).contains("overrides getSplits", "min(256 KiB");
        assertThat(byKey(plan.get("settings")))
                .containsEntry("shop.split.kb", "256 from -D")
                .containsEntry(MAX, "262144 from the class's code");
    }

    @Test
    void aClassThatOpensFilesNeedsRealOnes() {
        Run simulated = Run.of("explain", "--files=1x1g", OWN + "Sniffer");

        assertThat(simulated.exitCode()).isEqualTo(1);
        assertThat(simulated.err()).contains("It opens /data/file-1 to plan", "Give it real files");
        assertThat(json("explain", input, OWN + "Sniffer", "--max-split-size=50")
                        .get("maps")
                        .asInt())
                .isEqualTo(8);
    }

    @Test
    void aClassAppliesThePathFilter() {
        String filter = "-D" + FileInputFormat.PATHFILTER_CLASS + "=" + NotA.class.getName();

        assertThat(json("explain", input, OWN + "WholeFiles", filter)
                        .get("maps")
                        .asInt())
                .isEqualTo(3);
    }

    public static final class NotA implements org.apache.hadoop.fs.PathFilter {
        @Override
        public boolean accept(org.apache.hadoop.fs.Path path) {
            return !path.getName().equals("a");
        }
    }

    @Test
    void showsSplitsOfNoFileAndNoSecret() {
        Run run = Run.of(
                "explain", "--json", OWN + "Orders", "-Dshop.password=hunter2", "-Dshop.url=https://me:hunter3@shop/");

        assertThat(run.succeeded().json().findValuesAsText("description"))
                .containsExactly("Batch(first=0)", "Batch(first=250)", "Batch(first=500)", "Batch(first=750)");
        assertThat(byKey(run.json().get("settings"))).containsEntry("shop.batch", "250 from default");
        assertThat(run.out()).contains("shop.password", "https://shop/").doesNotContain("hunter");
    }

    @Test
    void plansADatabaseFormatFromItsSettings() throws Exception {
        String url = "jdbc:h2:mem:class-format";
        try (Connection database = DriverManager.getConnection(url);
                Statement sql = database.createStatement()) {
            sql.execute("CREATE TABLE orders AS SELECT x FROM SYSTEM_RANGE(1, 30)");

            JsonNode plan = json(
                    "explain",
                    "--format=" + DBInputFormat.class.getName(),
                    "--maps=3",
                    "-Dmapreduce.jdbc.driver.class=org.h2.Driver",
                    "-Dmapreduce.jdbc.url=" + url,
                    "-Dmapreduce.jdbc.input.table.name=orders");

            assertThat(json("explain", "--format=" + DBInputFormat.class.getName(), "--connect", url, "--table=orders")
                            .get("format")
                            .asText())
                    .isEqualTo("db-offset");
            assertThat(plan.get("unit").asText()).isEqualTo("rows");
            assertThat(plan.findValuesAsText("description")).hasSize(3).contains("DBInputSplit(end=20, start=10)");
        }
    }

    @Test
    void compareBeginsWithTheClassAndRunsItsReaderInEitherApi() {
        JsonNode usual = json("compare", input, OWN + "Packer");
        JsonNode ran = json("compare", input, "--run", "--format=combine", OWN + "Packer", OWN + "OldWithFloor");

        assertThat(usual.findValuesAsText("format")).startsWith(OwnFormats.Packer.class.getName(), "text");
        assertThat(ran.findValuesAsText("launchedMaps")).containsExactly("2", "4", "1");
        assertThat(ran.findValuesAsText("correct")).containsExactly("true", "true", "true");
    }

    @ParameterizedTest
    @CsvSource({"Orders, 10, shop.batch", "Kilobytes, 32, shop.split.kb", "SplitsAnything, 5, " + MAX})
    void tuneFindsTheSettingThatMovesTheCount(String name, int maps, String key) {
        JsonNode tuned =
                json("tune", "--files=1x1m", OWN + name, "--maps", maps).at("/formats/0/settings");
        JsonNode plan = json(
                "explain",
                "--files=1x1m",
                OWN + name,
                "-D" + key + "=" + tuned.path(key).asText());

        assertThat(tuned).hasSize(1);
        assertThat(plan.get("maps").asInt()).isEqualTo(maps);
    }

    @Test
    void tuneDoesNotChangeHowMuchIsReadAndWarnsWhereItCannotTell() {
        assertThat(json("tune", OWN + "Generated", "--maps=40")
                        .at("/formats/0/settings")
                        .toString())
                .isEqualTo("{\"shop.maps.per.100.rows\":\"4\"}");
        assertThat(json("tune", OWN + "Generated", "--maps=4").at("/formats/0/settings"))
                .isEmpty();
        assertThat(Run.of("tune", OWN + "Orders", "--maps=10").out()).contains("Its splits have no length");
    }

    @Test
    void tuneSaysThatNoSettingDoes() {
        JsonNode packer = json("tune", input, OWN + "Packer", "--maps=4").at("/formats/0");
        JsonNode whole = json("tune", input, OWN + "WholeFiles", "--maps=9").at("/formats/0");

        assertThat(packer.get("settings")).isEmpty();
        assertThat(packer.get("reason").asText()).contains("No setting", "constructor gives setMaxSplitSize");
        assertThat(whole.get("reason").asText()).startsWith("No setting");
    }

    @Test
    void aFailingGetSplitsIsShownWithTheUsersFrames() {
        Run run = Run.of("explain", input, OWN + "Broken", "-Dshop.password=hunter2");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "IllegalStateException: No index", "at com.shop.OwnFormats$Broken.getSplits", "Mend the class")
                .doesNotContain("hunter2", "picocli");
    }

    @Test
    void whatHadoopWouldStumbleOverGetsTheRemedy() throws IOException {
        Files.createDirectory(input.resolve("sub"));

        assertThat(Run.of("explain", "--files=1x1t", OWN + "Packer").err()).contains("splits or chunks, and the limit");
        assertThat(Run.of("explain", input, "--format=org.apache.hadoop.mapred.TextInputFormat")
                        .err())
                .contains("input.dir.recursive=true");
        assertThat(Run.of("explain", OWN + "Packer").err()).contains("Give a source");
        assertThat(Run.of("explain", "--format=" + DBInputFormat.class.getName())
                        .err())
                .contains("'mapreduce.jdbc.driver.class', which is not set");
    }

    @ParameterizedTest
    @CsvSource({
        "com.shop.Absent, Name its jar with -libjars",
        "java.lang.String, is not an InputFormat",
        "org.apache.hadoop.mapred.FileInputFormat, is abstract"
    })
    void aWrongClassGetsTheRemedy(String className, String message) {
        Run run = Run.of("explain", input, "--format", className);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
