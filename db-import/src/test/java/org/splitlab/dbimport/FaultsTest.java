package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.dbimport.validation.Validation;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.jobs.JobProgress;

/** Connections that drop, tables that change, and files that differ from their source. */
class FaultsTest {
    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB", "MYSQL"})
    void aDroppedConnectionFailsTheJobAndKeepsTheEarlierOutput(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine);
                Relay relay = new Relay(db.serverUrl(), 300_000)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(100))",
                    "INSERT INTO t SELECT n, REPEAT('x', 100) FROM " + db.series(20_000));
            Imported earlier =
                    db.runOn(relay.url(), new Configuration(), "--table", "t", "--where", "id < 3", "--columns", "id");

            ImportSpec again = Arguments.toSpec(
                    "--connect",
                    relay.url(),
                    "--table",
                    "t",
                    "-m",
                    2,
                    "--target-dir",
                    earlier.directory(),
                    "--overwrite");
            assertThatThrownBy(() -> ImportJob.run(new Configuration(), again, JobProgress.UNHEARD))
                    .hasMessageStartingWith("The connection to the database was lost");
            assertThat(earlier.lines()).containsExactly("1", "2");
            assertThat(db.directory()).isDirectoryNotContaining("glob:**/.splitlab-*");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "H2, balanced",
        "H2, offset",
        "POSTGRES, balanced",
        "POSTGRES, offset",
        "MARIADB, balanced",
        "MARIADB, offset",
        "MYSQL, balanced",
        "SQLITE, balanced",
        "HSQLDB, balanced"
    })
    void writesBetweenMapsHarmNoUntouchedRow(Engine engine, String mode) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t (id INT PRIMARY KEY)", "INSERT INTO t SELECT n FROM " + db.series(8));
            List<String> read = new ArrayList<>();
            try (Scratch.Prepared prepared = Scratch.prepare(
                    new Configuration(), "--connect", db.serverUrl(), "--table", "t", "--split-mode", mode)) {
                int map = 0;
                for (RangeSplit split : TablePlanner.checkedPlan(prepared.job().getConfiguration())
                        .splits()) {
                    try (TaskSession database = new TaskSession(prepared.job().getConfiguration(), () -> {})) {
                        for (RowStream rows = RowStream.open(database, split); rows.next(); ) {
                            read.addAll(rows.batch().toString().lines().toList());
                        }
                    }
                    map++;
                    db.sql(
                            "INSERT INTO t VALUES (" + -map + "), (" + (100 + map) + ")",
                            "DELETE FROM t WHERE id IN (1, 2, 8)");
                }
            }
            assertThat(read)
                    .containsExactlyElementsOf(List.of(
                            (engine == Engine.POSTGRES ? "1 2 3 4 5 6 7 8" : "1 2 3 4 5 6 7 101 102 103").split(" ")));
        }
    }

    @Test
    void validationSeesALostRowBehindADuplicatedOne() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR)",
                    "INSERT INTO t VALUES (1, 'a'), (2, 'b'), (3, 'c')");
            Imported csv = db.table("t", "--validate");
            Imported parquet = db.table("t", "--validate", "--as-parquetfile");
            try (Scratch.Prepared prepared =
                    Scratch.prepare(new Configuration(), "--connect", db.url(), "--table", "t")) {
                Configuration conf = prepared.job().getConfiguration();
                for (Imported out : List.of(csv, parquet)) {
                    List<Path> parts = out.parts();
                    Files.write(parts.get(0), Files.readAllBytes(parts.get(1)));
                    assertThatThrownBy(() -> Validation.check(
                                    conf,
                                    out.result().output(),
                                    (out.equals(csv) ? new CsvOutput(',', "", false) : new ParquetOutput())::readBack))
                            .hasMessageContainingAll("Validation failed", "files hold 3 rows", "source has 3 rows");
                }
            }
        }
    }

    @Test
    void aQueryThatChangesItsResultLeavesNoOutput() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t AS SELECT 1 AS one");
            assertThatThrownBy(() -> db.run("--query", "SELECT RANDOM_UUID() AS v", "--validate"))
                    .hasMessageStartingWith("Validation failed");
            assertThat(db.hasOutput()).isFalse();
        }
    }

    @Test
    void postgresRefusesAQueryThatWrites() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql("CREATE SEQUENCE s");
            assertThatThrownBy(() -> db.run("--query", "SELECT nextval('s')")).hasMessageContaining("read-only");
        }
    }
}
