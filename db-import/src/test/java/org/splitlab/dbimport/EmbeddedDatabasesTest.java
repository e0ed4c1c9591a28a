package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.dbimport.Scratch.Imported;

/** Databases whose driver opens their files itself. The JVM is in a zone whose clocks change. */
@Tag(Launcher.TAG)
class EmbeddedDatabasesTest {
    private final TimeZone zone = TimeZone.getDefault();

    @BeforeEach
    void moveToBerlin() {
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
    }

    @AfterEach
    void moveBack() {
        TimeZone.setDefault(zone);
    }

    @Test
    void sqliteValuesKeepTheirOwnTypesInFourMaps() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            db.sql(
                    "CREATE TABLE t (id INTEGER PRIMARY KEY, r REAL, at DATETIME, n INTEGER)",
                    "INSERT INTO t VALUES (1, 1234567.89, '2024-03-31 02:30:00', 'n/a'), (2, 1, NULL, 7), (3, 0, 0, 1.5),"
                            + " (4, NULL, NULL, NULL)");
            byte[] before = Files.readAllBytes(db.directory().resolve("db"));

            Imported csv = db.table("T", "--validate");
            assertThat(csv.lines())
                    .containsExactly("1,1234567.89,2024-03-31 02:30:00,n/a", "2,1,,7", "3,0,0,1.5", "4,,,");
            assertThat(csv.result().maps()).isEqualTo(4);
            ImportResult parquet =
                    db.table("t", "--validate", "--as-parquetfile").result();
            assertThat(parquet.validated()).isEqualTo(csv.result().validated());
            assertThat(parquet.notices())
                    .hasSize(2)
                    .allMatch(notice -> notice.matches("The column (at|n) is written as STRING.*"));
            assertThat(db.directory().resolve("db")).hasBinaryContent(before);
        }
    }

    @Test
    void aLockTimeoutThatIsNoNumberIsNamed() throws Exception {
        try (Scratch db =
                new Scratch(Engine.SQLITE).sql("CREATE TABLE t (id)").set("splitlab.jdbc.lock.timeout", "soon")) {
            assertThatThrownBy(() -> db.table("t"))
                    .hasMessageContaining("splitlab.jdbc.lock.timeout must be a whole number of seconds, not soon.");
        }
    }

    @Test
    void aMistypedSqlitePathCreatesNothing() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE).sql("CREATE TABLE t (id)")) {
            assertThatThrownBy(() -> db.runOn(db.url() + "x", new Configuration(), "--table", "t"))
                    .hasMessageContainingAll("There is no SQLite database at", "dbx", "db.");
            assertThat(db.directory().toFile().list()).containsExactly("db");
        }
    }

    @Test
    void sqliteTextThatIsNotUtf8IsRefusedWithARemedy() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE).sql("CREATE TABLE t AS SELECT CAST(X'636166e9' AS TEXT) AS v")) {
            assertThatThrownBy(() -> db.table("t"))
                    .hasMessageStartingWith("The column v holds text that isn't UTF-8")
                    .hasMessageContaining("CAST(\"v\" AS BLOB)");
            assertThat(db.run("--query", "SELECT CAST(\"v\" AS BLOB) FROM t").lines())
                    .containsExactly("\\x636166e9");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"id > $START", "$conditions", "id = ?"})
    void sqliteTakesNoLeftoverVariableForNull(String where) throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE).sql("CREATE TABLE t AS SELECT 1 AS id")) {
            assertThatThrownBy(() -> db.table("t", "--where", where)).hasMessageContaining("has no value");
        }
    }

    @Test
    void anH2FileWithAStaleLockFileIsReadUntouched() throws Exception {
        try (Scratch db = new Scratch(Engine.H2).sql("CREATE TABLE t (id INT PRIMARY KEY) AS VALUES 1, 2")) {
            String url = db.url() + ";AUTO_SERVER=TRUE";
            Path lockFile = db.directory().resolve("db.lock.db");
            byte[] lock;
            try (Connection owner = DriverManager.getConnection(url);
                    Statement statement = owner.createStatement()) {
                lock = Files.readAllBytes(lockFile);
                statement.execute("INSERT INTO t VALUES 3");
                assertThat(db.runOn(url, new Configuration(), "--table", "t").lines())
                        .containsExactly("1", "2", "3");
            }
            Files.write(lockFile, lock);
            byte[] before = Files.readAllBytes(db.directory().resolve("db.mv.db"));

            assertThat(db.runOn(url, new Configuration(), "--table", "t").lines())
                    .containsExactly("1", "2", "3");
            assertThat(db.directory().resolve("db.mv.db")).hasBinaryContent(before);
            assertThat(lockFile).hasBinaryContent(lock);
        }
    }

    @ParameterizedTest
    @CsvSource({"jdbc:derby:, ;create=true, ;shutdown=true", "jdbc:hsqldb:file:, ;shutdown=true, ''"})
    void aDatabaseWithNoDialectIsReadExactly(String prefix, String creating, String closing) throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            String url = prefix + db.directory().resolve("other");
            // Derby takes a literal through the JVM's zone too.
            TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
            Scratch.execute(
                    url + creating,
                    "CREATE TABLE t (id INT PRIMARY KEY, ts TIMESTAMP, d DATE, tm TIME, x DOUBLE, b BLOB)",
                    "INSERT INTO t VALUES (1, '2024-03-31 02:30:00.5', '1500-03-01', '02:30:00', 1234567.89, CAST(X'00ff' AS BLOB))",
                    "INSERT INTO t (id, ts) VALUES (2, '2024-03-31 03:10:00'), (3, '2024-10-27 02:30:00'), (4, NULL)");
            if (!closing.isEmpty()) {
                assertThatThrownBy(() -> DriverManager.getConnection(url + closing))
                        .hasMessageContaining("shutdown");
            }
            moveToBerlin();
            List<String> rows = List.of(
                    "1,2024-03-31 02:30:00.5,1500-03-01,02:30:00,1234567.89,\\x00ff",
                    "2,2024-03-31 03:10:00,,,,",
                    "3,2024-10-27 02:30:00,,,,",
                    "4,,,,,");

            Imported out = db.runOn(url, new Configuration(), "--table", "t", "--validate");
            assertThat(out.lines()).isEqualTo(rows);
            assertThat(out.result().maps()).isEqualTo(4);
            assertThat(db.runOn(url, new Configuration(), "--table", "t", "--split-by", "ts")
                            .lines())
                    .containsExactlyInAnyOrderElementsOf(rows);
            assertThatThrownBy(() -> db.runOn(url, new Configuration(), "--table", "tt"))
                    .hasMessageStartingWith("There is no table or view tt. Nearest names: T");
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "CI", matches = ".+", disabledReason = "DuckDB is a large download")
    void duckDbsTimesAreRightOnTheDayThatTheClocksChange() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            String url = "jdbc:duckdb:" + db.directory().resolve("duck.db");
            Scratch.execute(
                    url,
                    "CREATE TABLE t (z TIMESTAMPTZ PRIMARY KEY, ns TIMESTAMP_NS, d DATE, h HUGEINT, f FLOAT, a FLOAT[], b BIT)",
                    "INSERT INTO t VALUES ('2024-10-27 02:30:00+02', '2024-03-31 02:30:00.000000001', '1582-10-10', 18446744073709551616, 0.1, [0.1, NULL], '0101'),"
                            + " ('2024-10-27 02:30:00+01', NULL, '0044-03-15 (BC)', NULL, NULL, NULL, NULL)");

            Imported out = db.runOn(url, new Configuration(), "--table", "t", "--validate");
            assertThat(out.lines())
                    .containsExactly(
                            "2024-10-27 00:30:00+00,2024-03-31 02:30:00.000000001,1582-10-10,18446744073709551616,0.1,\"{0.1,NULL}\",0101",
                            "2024-10-27 01:30:00+00,,0044-03-15 BC,,,,");
            assertThat(out.result().maps()).isEqualTo(2);
            assertThat(db.runOn(url, new Configuration(), "--table", "t", "--validate", "--as-parquetfile")
                            .result()
                            .validated())
                    .isEqualTo(out.result().validated());
        }
    }
}
