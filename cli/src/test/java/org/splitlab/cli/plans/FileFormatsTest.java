package org.splitlab.cli.plans;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Run;

/** Plans what {@code import} writes: one Parquet file of one row group. */
class FileFormatsTest {
    @TempDir
    static Path directory;

    private static Path table;
    private static long anEighth;

    @BeforeAll
    static void importATable() throws SQLException {
        table = directory.resolve("table");
        String url = "jdbc:h2:" + directory.resolve("db");
        try (Connection database = DriverManager.getConnection(url);
                Statement statement = database.createStatement()) {
            statement.execute("create table t as select x from system_range(1, 5000)");
        }
        Run.of("import", "--connect", url, "--table", "t", "-m", 1, "--as-parquetfile", "--target-dir", table)
                .succeeded();
        anEighth = Run.of("explain", table, "--json")
                                .succeeded()
                                .json()
                                .at("/files/0/size")
                                .asLong()
                        / 8
                + 1;
    }

    @Test
    void explainShowsOneWorkingMapAndSevenIdleOnes() throws IOException {
        Path page = directory.resolve("plan.html");
        Run text = Run.of("explain", table, "--max-split-size", anEighth, "--html", page)
                .succeeded();
        JsonNode splits = Run.of("explain", table, "--max-split-size", anEighth, "--json")
                .json()
                .get("splits");

        assertThat(text.out())
                .contains("parquet makes 8 maps", "1 working map and 7 idle ones", "1 row group, 5,000 rows");
        assertThat(splits.findValuesAsText("rows"))
                .containsExactlyInAnyOrder("5000", "0", "0", "0", "0", "0", "0", "0");
        assertThat(Files.readString(page)).contains("8 maps, 7 idle", "reads this row group");
    }

    @Test
    void compareShowsNoLineReaderAndOneThatIsNamedRefuses() {
        JsonNode formats = Run.of("compare", table, "--json").succeeded().json().get("formats");
        Run named = Run.of("explain", table, "--format", "text");

        assertThat(formats.findValuesAsText("format")).containsExactly("parquet", "spark", "tez");
        assertThat(named.exitCode()).isNotZero();
        assertThat(named.err()).contains("1 Parquet file", "Choose the format parquet");
    }

    @Test
    void aBaselineHoldsTheCountOfRecords() throws IOException {
        Path baseline = directory.resolve("baseline.json");
        Run.of("baseline", "record", baseline, table).succeeded();

        assertThat(Files.readString(baseline)).contains("\"records\": 5000", "\"_kinds\": \"parquet\"");
        Run.of("baseline", "check", baseline).succeeded();
    }

    @Test
    void aBaselineFromWhenParquetWasTakenForTextStillChecks() {
        Run.of("baseline", "check", "src/test/resources/parquet-taken-for-text.json")
                .succeeded();
    }
}
