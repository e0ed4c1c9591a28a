package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;
import org.splitlab.testdata.TableGenerator;

class ImportCommandTest {
    @TempDir
    Path directory;

    @Test
    void importsTheSampleWithNoSetUp() throws IOException {
        Path out = directory.resolve("out");
        Run run = Run.of("import", "--target-dir", out).succeeded();

        assertThat(run.out()).contains("1,000", "4, of 250 + 250 + 250 + 250 rows");
        assertThat(run.err()).contains("sample");
        assertThat(Files.readString(out.resolve("part-m-00000"))).startsWith(TableGenerator.SAMPLE.csvLine(0));

        assertThat(Run.of("import", "--target-dir", out).exitCode()).isEqualTo(1);
        JsonNode again = Run.of(
                        "import", "--target-dir", out, "--delete-target-dir", "-D", "mapreduce.job.maps=3", "--json")
                .succeeded()
                .json();
        assertThat(again.get("maps").asInt()).isEqualTo(3);
        assertThat(again.get("rows").asInt()).isEqualTo(1000);
        assertThat(again.get("rowsPerMap")).hasToString("[333,333,334]");
    }

    @Test
    void aGeneratedTableImportsAsItsExpectedOutput() throws IOException {
        Path database = directory.resolve("new directory/shop.mv.db");
        JsonNode table = Run.of("generate", "table", database, "--rows", 450, "--keys", "skewed", "--json")
                .succeeded()
                .json();
        Path out = directory.resolve("out");

        Run.of("import", "--connect", table.get("url").asText(), "--table", "orders", "-m", 1, "--target-dir", out)
                .succeeded();

        assertThat(out.resolve("part-m-00000"))
                .hasSameBinaryContentAs(Path.of(table.get("answer").asText()));
        assertThat(database.getParent().toFile().list()).containsExactlyInAnyOrder("shop.mv.db", "shop.expected.csv");
        assertThat(Run.of("generate", "table", database).err()).contains("already exists");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        Run run = Run.of("import", "--password", "hunter2", "--target-dir", directory.resolve("out"));
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("--password-file").doesNotContain("hunter2");
        assertThat(Run.of("import").err()).contains("--target-dir");
    }

    @ParameterizedTest
    @CsvSource({
        "--boundary-query x, --where",
        "--hive-import, --as-parquetfile",
        "--external-table-dir=/w, --target-dir",
        "--pasword=hunter2, Unknown option --pasword.",
        "--password hunter2, --password-file",
        "--fields-terminated-by ab, one ASCII character",
        "--as-parquetfile --header, CSV options",
        "--query x, not both",
        "-m 0, from 1 to"
    })
    void wrongUsageNamesTheRemedy(String arguments, String remedy) {
        Run run = importSample(("--table orders " + arguments).split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(remedy).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --driver org.postgresql.Driver | or leave --driver out.
            --username nobody              | Check --username, and give the password with --password-file
            --query VALUES(1),(2)          | name a column to split by with --split-by.
            --query VALUES(1),(2) --split-mode offset | unique together with --split-by, or use -m 1.
            """)
    void messagesNameFlags(String arguments, String expected) {
        assertThat(importSample(arguments.split(" ")).err()).contains(expected).doesNotContain(".jdbc.");
    }

    @Test
    void csvOptionsTakeSqoopsEscapes() {
        String query = "VALUES (1, NULL)";
        importSample("-e", query, "--fields-terminated-by", "\\t", "--null-string", "\\\\N")
                .succeeded();
        assertThat(directory.resolve("out/part-m-00000")).hasContent("1\t\\N");

        importSample("-e", query, "--fields-terminated-by", "\\001", "--null-string", "\\0x41", "--overwrite")
                .succeeded();
        assertThat(directory.resolve("out/part-m-00000")).hasContent("1\001A");
    }

    private Run importSample(String... options) {
        return Run.of(Stream.concat(Stream.of("import", "--target-dir", directory.resolve("out")), Stream.of(options))
                .toArray());
    }
}
