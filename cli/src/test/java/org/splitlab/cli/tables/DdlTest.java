package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

/** {@code --ddl} and the options of text for Hive. .ci/readers runs the statements in Spark SQL and Hive. */
class DdlTest {
    @TempDir
    Path directory;

    private Path out;
    private Path ddl;

    @BeforeEach
    void name() {
        out = directory.resolve("out");
        ddl = directory.resolve("table.sql");
    }

    private Run importQuery(String query, Object... options) {
        Stream<Object> always =
                Stream.of("import", "--connect", "jdbc:h2:mem:ddl", "--query", query, "--target-dir", out);
        return Run.of(Stream.concat(always, Stream.of(options)).toArray());
    }

    private String statement(String query, Object... options) throws IOException {
        importQuery(
                        query,
                        Stream.concat(Stream.of("--overwrite", "--ddl", ddl), Stream.of(options))
                                .toArray())
                .succeeded();
        return Files.readString(ddl);
    }

    @Test
    void describesEscapedText() throws IOException {
        String query = "SELECT 1 id, 1.50 price, DATE '2024-01-01' d, DATE '-0043-03-15' bc, X'00' b";

        assertThat(statement(query, "--escaped-by", "\\\\", "--fields-terminated-by", "\\001", "--header"))
                .contains("the column BC is a STRING", "for Hive alone")
                .endsWith("""
                        CREATE EXTERNAL TABLE `out` (
                          `ID` INT,
                          `PRICE` DECIMAL(3, 2),
                          `D` DATE,
                          `BC` STRING,
                          `B` BINARY
                        )
                        ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\001' ESCAPED BY '\\\\'
                        STORED AS TEXTFILE
                        LOCATION 'file:%s'
                        TBLPROPERTIES ('serialization.null.format' = '\\\\N', 'serialization.escape.crlf' = 'true', \
                        'skip.header.line.count' = '1');
                        """.formatted(out.toRealPath()));
        assertThat(statement(query, "--escaped-by", "\\", "--fields-terminated-by", "."))
                .contains("`ID` INT", "`PRICE` STRING", "`D` DATE");
    }

    @Test
    void aTimeWithNoZoneHasEachEnginesOwnType() throws IOException {
        String query = "SELECT TIMESTAMP '2024-03-31 02:30:00' t";

        assertThat(statement(query, "--as-parquetfile"))
                .contains("`T` TIMESTAMP\n", "STORED AS PARQUET", "For Spark, add --ddl-dialect spark");
        assertThat(statement(query, "--as-parquetfile", "--ddl-dialect", "spark"))
                .contains("`T` TIMESTAMP_NTZ\n", "USING parquet");
    }

    @Test
    void noNameCanEndOrExpandTheStatement() throws IOException {
        out = directory.resolve("é'; DROP\n");
        String query = "SELECT 1 \"a`; DROP TABLE b\", 2 \"${env:HOME}\", 3 \"x\", 4 \"X\", 5 \"x_2\", 6 \"c.\nd\"";

        assertThat(statement(query, "--hive-drop-import-delims"))
                .contains(
                        "TABLE `e___DROP_`", "`a``_ DROP TABLE b`", "`_{env_HOME}`", "`x`", "`X_3`", "`x_2`", "`c__d`")
                .contains("é\\047\\073 DROP\\012'")
                .containsOnlyOnce(";")
                .doesNotContain("${");
        assertThat(statement(query.replace("4 \"X\", ", ""), "--as-parquetfile"))
                .contains("for Spark alone", "TABLE `e___DROP_`\nUSING parquet\n")
                .containsOnlyOnce(";");
    }

    @Test
    void aNumberedNameTakesNoOtherColumnsName() throws IOException {
        String query = "SELECT 1 \"a\", 2 \"A\", 3 \"a.2\", 4 \"a_3\"";

        assertThat(statement(query, "--hive-drop-import-delims"))
                .containsSubsequence("`a` INT", "`A_4` INT", "`a_2` INT", "`a_3` INT");
    }

    @ParameterizedTest
    @CsvSource({"hive", "spark"})
    void parquetColumnsThatDifferOnlyInCaseGetNoStatement(String dialect) {
        Run run =
                importQuery("SELECT 1 \"A\", 2 b, 3 \"a\"", "--as-parquetfile", "--ddl", ddl, "--ddl-dialect", dialect);

        assertThat(run.succeeded().err()).contains("no statement for out", "A, a differ only in letter case");
        assertThat(ddl).content().contains("no statement for out").doesNotContain("CREATE");
    }

    @Test
    void replacesOnlyItsOwnStatementAndOnlyAfterAnImport() throws IOException {
        assertThat(importQuery("SELECT missing", "--ddl", ddl).exitCode()).isEqualTo(1);
        assertThat(directory).isEmptyDirectory();

        assertThat(importQuery("SELECT 1", "--ddl", directory.resolve("no/table.sql"))
                        .err())
                .contains("Can't create");
        Files.writeString(ddl, "CREATE EXTERNAL TABLE mine");
        assertThat(importQuery("SELECT 1", "--ddl", ddl).err()).contains("no statement that an import wrote");
        assertThat(ddl).hasContent("CREATE EXTERNAL TABLE mine");
        assertThat(out).doesNotExist();

        Files.delete(ddl);
        String lastNight = statement("SELECT 1 a, 2 b");
        assertThat(importQuery("SELECT missing", "--overwrite", "--ddl", ddl).exitCode())
                .isEqualTo(1);
        assertThat(ddl).hasContent(lastNight);

        Files.writeString(ddl, "\ufeff" + lastNight.replace("\n", "\r\n"));
        assertThat(importQuery("SELECT 1 c", "--overwrite", "--ddl", ddl, "--json")
                        .json()
                        .get("ddl")
                        .asText())
                .isEqualTo(ddl.toString());
        assertThat(ddl)
                .content()
                .contains("`C` INT", "for Spark SQL", "only column is NULL")
                .doesNotContain("`A`");
    }

    @Test
    void hivesDelimiterAloneGetsANoticeAndAValueThatHiveWouldCutGetsTheRemedy() {
        assertThat(importQuery("SELECT 'a,b' v", "--hive-drop-import-delims").err())
                .contains("The column V", "Add --escaped-by '\\\\', or use --fields-terminated-by '\\001'.");
        assertThat(importQuery("SELECT 1", "--fields-terminated-by", "\\001")
                        .succeeded()
                        .err())
                .contains("quoted CSV", "--escaped-by");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--escaped-by n | --escaped-by takes one ASCII character",
                "--escaped-by , | other than the delimiter",
                "--escaped-by ^ --null-string a^ | --null-string can't end in",
                "--escaped-by ^ --fields-terminated-by 1 | a letter or a digit",
                "--escaped-by ^ --as-parquetfile | none of the CSV options",
                "--hive-drop-import-delims --hive-delims-replacement _ | either",
                "--ddl-dialect spark | needs --ddl",
                "--ddl hdfs://host/t.sql | a local file",
                "--ddl DIR/out/t.sql | in the output directory",
                "--ddl DIR/t.sql --ddl-dialect hive | can't read quoted CSV. Add --escaped-by",
                "--ddl DIR/t.sql --null-string NULL | with --null-string Spark takes each empty string for NULL",
                "--ddl DIR/t.sql --ddl-dialect spark --escaped-by ^ --header | Spark reads the header"
            })
    void refusesBeforeAnyWork(String options, String message) {
        Run run = importQuery(
                "SELECT 1",
                Stream.of(options.split(" ", -1))
                        .map(word -> word.replace("DIR", directory.toString()))
                        .toArray());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void refusesALocationThatHiveTakesForAGlob() {
        out = directory.resolve("out[1]");
        assertThat(importQuery("SELECT 1", "--escaped-by", "^", "--ddl", ddl).err())
                .contains("glob");
        assertThat(directory).isEmptyDirectory();
    }
}
