package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class AdviceTest {
    @TempDir
    Path temp;

    static Run run(String line) {
        return Run.of((Object[]) line.split(" +")).succeeded();
    }

    static JsonNode json(String line) {
        return run(line + " --json").json();
    }

    /** The end of the report, on one line. */
    static String advice(String line) {
        String out = run(line).out();
        return out.substring(out.indexOf("Advice:")).replaceAll("\\s+", " ").strip();
    }

    @Test
    void smallFilesGetTheCombineFormatAndItsSize() {
        assertThat(advice("explain --files 4000x2m --format text"))
                .contains(
                        "This is a small-files problem",
                        "Use combine with a maximum split size of 889 MiB, which makes 9 maps.")
                .endsWith(
                        "job.setInputFormatClass(org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat.class); "
                                + "-D mapreduce.input.fileinputformat.split.maxsize=" + 889 * 1024 * 1024);
    }

    @ParameterizedTest
    @CsvSource({"compare", "explain", "tune", "tune --maps 200"})
    void aHugeGzipFileIsToBeRecompressed(String command) {
        assertThat(advice(command + " --files 1x50g.gz"))
                .contains("gzip isn't splittable", "Recompress", "| gunzip | bzip2 |")
                .doesNotContain("tune", "-D ", "setInputFormat");
    }

    @Test
    void theAdviceAndOurFormatAgreeAndCountTheSlots() {
        assertThat(advice("compare --files 64x10m --nodes 16"))
                .contains("Aim for 16 maps", "16 slots", "Use combine-balanced, which makes 16 maps.")
                .contains("one long split with multifile-old and combine.");
        assertThat(json("tune --files 64x10m --nodes 16").get("wantedMaps").asInt())
                .isEqualTo(16);
        assertThat(json("tune --files 64x10m --slots 5").get("wantedMaps").asInt())
                .isEqualTo(5);
    }

    @Test
    void ofSeveralFairPlansOneIsRecommended() {
        assertThat(advice("compare --files 3x300m"))
                .containsOnlyOnce("Use ")
                .contains("The plan is fine: text makes 9 maps", "Use text")
                .doesNotContain("combine", "multifile", "WordOffset");
        assertThat(advice("tune --files 3x300m")).containsOnlyOnce("Use ").contains("Use combine, which makes 1 map.");
    }

    @Test
    void ourFormatIsNeverAtFault() {
        Random random = new Random(1);
        String[] suffixes = {"", "", ".gz", ".bz2", ".snappy"};
        for (int i = 0; i < 25; i++) {
            StringBuilder files = new StringBuilder("1x1");
            for (int group = random.nextInt(3); group >= 0; group--) {
                files.append(",%dx%dk%s"
                        .formatted(1 + random.nextInt(40), 1 << random.nextInt(21), suffixes[random.nextInt(5)]));
            }
            String line = "explain --nodes " + (1 + random.nextInt(20)) + " --files " + files;
            JsonNode plan = json(line);

            assertThat(plan.get("diagnosis").asText()).as(line).isIn("fine", "not-splittable");
            assertThat(plan.get("targetMaps")).as(line).isEqualTo(plan.get("maps"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --files 4000x2m | text | small-files | mapreduce.lib.input.CombineTextInputFormat
            --files 64x10m --nodes 16 --racks 2 | text-old | small-files | mapred.lib.CombineTextInputFormat
            --files 1000x10k,1x5g.gz --slots 8 | text | small-files | mapreduce.lib.input.CombineTextInputFormat
            --files 400x2m.seq --slots 4 | sequence | small-files | mapreduce.lib.input.CombineSequenceFileInputFormat
            --files 1x10g --slots 8 | multifile-old | long-map | mapred.lib.CombineTextInputFormat
            --files 64x10m --nodes 16 | combine | long-map | mapreduce.lib.input.CombineTextInputFormat
            --files 1x1g --slots 64 | text | long-map | mapreduce.lib.input.TextInputFormat
            --files 1x1g -Dmapreduce.input.fileinputformat.split.maxsize=1000000 | text | short-maps | mapreduce.lib.input.TextInputFormat
            --files 15x1 -Dmapreduce.job.maps=11 | multifile-old | inexact | mapred.lib.CombineTextInputFormat
            --files 20x1g -Dmapreduce.job.max.map=100 | text | too-many-maps | mapreduce.lib.input.TextInputFormat
            --files 4000x20k.parquet --slots 16 | spark | short-maps | FileSourceScanExec
            --files 8x1g --slots 4 -Dtez.grouping.split-count=1 -Dtez.grouping.max-size=99999999999 | tez | long-map | TezSplitGrouper
            """)
    void thePrintedLinesGiveThePromisedPlan(String source, String format, String diagnosis, String inputFormat) {
        String line = "explain " + source + " --format " + format;
        JsonNode advised = json(line);
        JsonNode change = advised.get("recommendation");
        String printed = change.get("options").asText();
        assertThat(advised.get("diagnosis").asText()).isEqualTo(diagnosis);
        assertThat(change.get("class").asText()).endsWith(inputFormat);
        assertThat(run(line).out().lines()).contains("    " + printed);
        assertThat(printed)
                .startsWith(
                        format.equals("spark") ? "--conf spark." : format.equals("tez") ? "SET tez." : "-D mapreduce.");

        String named = change.get("code").isEmpty()
                ? format
                : change.at("/code/0").asText().replaceAll(".*\\(|\\.class.*", "");
        JsonNode pasted = json("explain " + source + " --format " + named + " "
                + printed.replace("SET", "-D").replace(";", ""));

        assertThat(pasted.get("maps")).isEqualTo(change.get("plannedMaps"));
        assertThat(pasted.has("recommendation")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explain --files 3x300m --format text | The plan is fine: text makes 9 maps
            explain --files 4000x2m.orc --format tez | each query must list and open them all. The real cure is to compact
            explain --files 3x0 | The input is empty
            compare --files 3x0 | The input is empty
            explain --files 4000x2m.parquet | compact the 4,000 Parquet files into 63 files
            compare --files 4000x2m.avro | compact the 4,000 Avro files
            explain --files 1x1g.parquet --slots 64 | The plan is fine: parquet makes 8 maps
            explain --files 1x9g.zip | A .zip file isn't splittable
            explain --files 400x2m.parquet --format org.apache.hadoop.mapred.TextInputFormat | reads lines, and these are Parquet files
            explain --files 400x2m --format org.apache.hadoop.mapred.KeyValueTextInputFormat | extend CombineFileInputFormat
            """)
    void whereNoSettingOrFormatHelpsNoneIsRecommended(String line, String sentence) {
        assertThat(advice(line)).contains(sentence).doesNotContain("-D ", "job.set", "Use ");
    }

    @Test
    void tunePicksNoNumberForAnEmptyInput() {
        assertThat(Run.of("tune", "--files=3x0").err()).contains("The input is empty");
    }

    @Test
    void aFlagThatWouldOverrideTheAdviceIsNamed() {
        assertThat(advice("explain --files 1x10g --maps 5000"))
                .contains("Leave out --maps", "-D splitlab.input.maps=11");
    }

    @Test
    void subdirectoriesThatAreLeftOutAreRead() throws IOException {
        Files.writeString(temp.resolve("a"), "one");
        Files.writeString(Files.createDirectory(temp.resolve("sub")).resolve("b"), "two");

        assertThat(advice("explain --format combine " + temp))
                .endsWith("-D mapreduce.input.fileinputformat.input.dir.recursive=true");
    }

    @Test
    void aTableThatLosesRowsGetsOurFormatAndOneWithManyMapsFewer() throws SQLException {
        String url = "jdbc:h2:" + temp.resolve("db");
        try (Connection database = DriverManager.getConnection(url)) {
            database.createStatement()
                    .execute("CREATE TABLE t (v INT) AS SELECT NULLIF(X, 7) FROM SYSTEM_RANGE(1, 99)");
        }
        String table = "explain --connect " + url + " --table t --split-by v ";

        assertThat(advice(table + "--format db-minmax"))
                .contains("exactly once", "Use db-balanced", "BalancedDBInputFormat.setInput");
        assertThat(advice(table)).contains("The plan is fine");
        assertThat(advice(table + "-m 20")).contains("Leave out -m").endsWith("-D splitlab.jdbc.maps=1");
    }

    @ParameterizedTest
    @CsvSource({"compare", "explain --format text"})
    void thePageHasTheLinesToPaste(String command) throws IOException {
        Path page = temp.resolve("plan.html");
        run(command + " --files 64x10m --nodes 16 --html " + page);

        assertThat(page).content().contains("Aim for 16 maps", "paste\">job.setInputFormatClass(");
    }
}
