package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.cli.plans.AdviceTest.advice;
import static org.splitlab.cli.plans.AdviceTest.json;
import static org.splitlab.cli.plans.AdviceTest.run;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class WarehouseAdviceTest {
    @TempDir
    Path temp;

    /** 120 files of 2 MB in 10 directories. The pattern takes the number of each. */
    private String listing(String pattern) throws IOException {
        return " --listing "
                + Files.write(
                        temp.resolve("listing.txt"),
                        IntStream.range(0, 120)
                                .mapToObj(i -> "2024-01-01 10:00:00    2000000 lake/t/" + pattern.formatted(i % 10, i))
                                .toList());
    }

    private void write(String name, int files, String content) throws IOException {
        for (int i = 0; i < files; i++) {
            Files.writeString(temp.resolve(name.formatted(i)), content);
        }
    }

    @Test
    void namesThatTellNothingAreTextUntilAFormatIsNamed() throws IOException {
        String hive = listing("dt=%d/%06d_0");

        assertThat(advice("compare" + hive)).contains("Use combine-balanced", "taken for text", "--format orc");
        assertThat(advice("explain --format orc" + hive))
                .contains("compact the 120 ORC files")
                .doesNotContain("text");
    }

    @Test
    void acidBucketsAreOrc() throws IOException {
        assertThat(json("compare" + listing("dt=%d/delta_1_1_0000/bucket_%05d"))
                        .get("formats")
                        .findValuesAsText("format"))
                .containsExactly("orc", "spark", "tez");
    }

    @Test
    void compareNamesTheEnginesAndAgreesWithSmallFiles() throws IOException {
        String table = listing("dt=%d/%d.parquet");

        assertThat(advice("compare --slots 4" + table))
                .contains("group small files themselves: spark makes 6 partitions", "into 10 files");
        assertThat(json("small-files" + table).findValue("targetFiles").asInt()).isEqualTo(10);
    }

    @Test
    void sparksRecursiveLookupIsNamedOnlyWhereItIsNeeded() throws IOException {
        assertThat(advice("explain --format spark" + listing("%d/%d.json"))).contains("recursiveFileLookup");
        assertThat(advice("explain --format spark" + listing("dt=%d/%d.json"))).doesNotContain("recursiveFileLookup");
    }

    @Test
    void aJobThatCannotRunLeavesTheDiagnosisAsItIs() throws IOException {
        // A footer that says 0 rows, a postscript with its length, and that one's length.
        write("%d.orc", 8, "ORC" + "\60\0" + "\10\2" + "\2");
        JsonNode compared = json("compare --run --slots 1 " + temp);

        assertThat(compared.at("/formats/0/error").asText()).contains("ORC's reader doesn't ship");
        assertThat(compared.get("diagnosis").asText()).isEqualTo("small-files");
    }

    @Test
    void aDamagedFileIsNotFineAndIsNamedOnce() throws IOException {
        write("%d.parquet", 1, "PAR1 and no more");

        assertThat(json("explain " + temp).get("diagnosis").asText()).isEqualTo("damaged");
        assertThat(run("compare " + temp).out()).containsOnlyOnce("0.parquet").doesNotContain("fine");
    }

    @Test
    void inAMixedDirectoryTheAdviceIsPlannedOnItsOwnFiles() throws IOException {
        write("%d.seq", 8, "SEQ\6" + "\0".repeat(996));
        write("%d.avro", 7, "a".repeat(1000));

        assertThat(advice("compare --slots 1 " + temp)).contains("the 8 SequenceFiles", "which makes 1 map.");
        assertThat(json("explain --format org.apache.hadoop.mapred.SequenceFileInputFormat " + temp)
                        .get("diagnosis")
                        .asText())
                .isEqualTo("wrong-format");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            explain --files 500x20m.parquet --format spark | This is a small-files problem | fine
            explain --files 2000x10k.parquet --format spark --slots 8 | --conf spark.sql.files.openCostInBytes | maxPartitionBytes=
            explain --files 2000x1m.parquet --format spark --slots 2 | every table that the session reads | fine
            explain --files 200x1m.parquet | Spark and Tez group small files | combine
            tune --files 1x1g.parquet --maps 200 --format parquet | at least 192 of 200 would be idle | Aim for
            tune --files 1x1g.parquet --slots 100 | one row group for each block | idle
            tune --files 1x500m.gz --maps 200 --format text-old | Recompress | Lower
            tune --files 1x50g.gz --maps 200 --format text-old | is one map | Lower
            tune --files 1x1m.parquet --maps 1 --format tez | (nothing) | SET
            compare --files 2x1m.zip | Use combine-balanced | Use text
            tune --files 8x1m.zip | Use combine-balanced | Use combine,
            compare --files 2x1m.tar.gz | Use combine-balanced | Use text
            """)
    void saysWhatBearsAndNoMore(String line, String said, String unsaid) {
        assertThat(run(line).out().replaceAll("\\s+", " ")).contains(said).doesNotContain(unsaid);
    }

    @Test
    void sparksWayToGiveASettingWorksAndItsFileIsRefused() {
        assertThat(json("tune --files 1x1g --format spark --conf spark.sql.files.openCostInBytes=x --format text")
                        .at("/formats/0/error")
                        .asText())
                .contains("openCostInBytes is 'x'");
        assertThat(Run.of("explain", "--files=1x1g", "--conf", "site.xml").err())
                .contains("-conf FILE");
        assertThat(Run.of("explain", "--files=1x1g", "-conf", "spark-defaults.conf")
                        .err())
                .contains("only Hadoop's XML");
    }
}
