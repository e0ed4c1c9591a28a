package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    void aGeneratedTableImportsAsItsRightAnswer() throws IOException {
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
}
