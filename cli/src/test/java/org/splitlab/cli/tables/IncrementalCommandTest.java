package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.cli.Run;

class IncrementalCommandTest {
    /** A value of each Java class that the position holds hashes of. */
    private static final String TABLE = """
            CREATE TABLE t (id INTEGER, name VARCHAR(9), changed TIMESTAMP, wide NUMERIC(50, 2), r REAL, d DOUBLE PRECISION,
              b VARBINARY(2), yes BOOLEAN, born DATE, alarm TIME, zoned TIMESTAMP WITH TIME ZONE, list INTEGER ARRAY,
              PRIMARY KEY (id, name))
            AS SELECT X, 'é' || X, CASEWHEN(X > 1, DATEADD(SECOND, X, TIMESTAMP '2026-01-01 00:00:00.5'), NULL), X, 0.1, 0.1,
              X'00ff', TRUE, DATE '2026-01-01', TIME '02:30:00', TIMESTAMP WITH TIME ZONE '2026-01-01 00:00:00+02', ARRAY[1, NULL]
            FROM SYSTEM_RANGE(1, 4)""";

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({"append, --as-textfile, 1, part-m-00002", "lastmodified, --as-parquetfile, 2, part-m-00002.parquet"})
    void aPositionOfVersionOneIsContinued(String mode, String format, int newRows, String part) throws Exception {
        Path out = directory.resolve("out");
        FileUtils.copyDirectory(new File("src/test/resources/position-1", mode), out.toFile());
        String url = "jdbc:h2:" + directory.resolve("shop");
        execute(url, TABLE);
        Object[] command = {
            "import",
            "--connect",
            url,
            "--table",
            "t",
            "--incremental",
            mode,
            "--check-column",
            "changed",
            format,
            "--validate",
            "--target-dir",
            out,
            "--json"
        };

        assertThat(Run.of(command).succeeded().json().get("rows").asInt()).isZero();

        execute(
                url,
                "UPDATE t SET yes = FALSE WHERE id = 4; INSERT INTO t (id, name, changed) VALUES (5, '', '2026-01-02')");
        JsonNode second = Run.of(command).succeeded().json();
        assertThat(second.get("rows").asInt()).isEqualTo(newRows);
        assertThat(second.get("lastValue").asText()).isEqualTo("2026-01-02 00:00:00");
        assertThat(out.resolve(part)).isNotEmptyFile();
    }

    static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url + ";MAX_COMPACT_TIME=0");
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --incremental append                                          | 2 | needs --check-column
            --check-column id                                             | 2 | --check-column needs --incremental
            --incremental append --check-column id --delete-target-dir    | 2 | neither --overwrite nor --delete-target-dir
            --incremental append --check-column idd                       | 1 | There is no column idd
            --incremental append --check-column id,price                  | 1 | --check-column takes one column
            --incremental append --check-column ordered_at --last-value 0 | 1 | --last-value is '0', which is no value of the column ORDERED_AT
            """)
    void aMistakeIsNamedAndLeavesNothing(String options, int exitCode, String message) {
        Path out = directory.resolve("out");
        Run run = Run.of(
                ArrayUtils.addAll(new Object[] {"import", "--target-dir", out}, (Object[]) options.split(" ", -1)));

        assertThat(run.err()).contains(message);
        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(out).doesNotExist();
    }
}
