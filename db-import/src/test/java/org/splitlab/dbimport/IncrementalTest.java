package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.splitlab.dbimport.incremental.IncrementSpec.Mode.APPEND;
import static org.splitlab.dbimport.incremental.IncrementSpec.Mode.LASTMODIFIED;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.FutureTask;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.incremental.IncrementSpec;

/** Which rows each night brings. */
class IncrementalTest {
    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB", "SQLITE", "HSQLDB"})
    void appendBringsEachRowOnceWhateverItsValue(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            Nightly nightly = new Nightly(db, APPEND).with("--validate", "");
            assertThat(nightly.after(
                            "CREATE TABLE t (id INTEGER PRIMARY KEY, c INTEGER, v VARCHAR(9))",
                            "INSERT INTO t VALUES (1, 10, 'a'), (2, 20, 'b'), (3, NULL, 'c'), (9, 15, 'd')"))
                    .containsExactlyInAnyOrder("1,10,a", "2,20,b", "3,,c", "9,15,d");
            List<String> files = nightly.files();

            assertThat(nightly.after("UPDATE t SET v = 'updated'", "UPDATE t SET c = 21 WHERE id = 3"))
                    .isEmpty();
            assertThat(nightly.files()).isEqualTo(files);

            assertThat(
                            nightly.after(
                                    "DELETE FROM t WHERE id IN (1, 9)",
                                    "INSERT INTO t VALUES (4, 20, 'tie'), (5, NULL, 'null'), (6, 10, 'late'), (9, 30, 'reused')"))
                    .containsExactlyInAnyOrder("4,20,tie", "5,,null", "6,10,late", "9,30,reused");
            assertThat(nightly.after("INSERT INTO t VALUES (1, 10, 'reloaded')"))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB", "SQLITE"})
    void lastModifiedBringsEachVersionAlsoWhenTheClockGoesBack(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            Nightly nightly = new Nightly(db, LASTMODIFIED)
                    .with("--last-value", engine == Engine.SQLITE ? "2026-10-25 02:30:00.0" : "2026-10-25 02:30:00.0Z");
            assertThat(nightly.after(
                            "CREATE TABLE t (id INTEGER PRIMARY KEY, c TIMESTAMP NULL, v VARCHAR(9))",
                            "INSERT INTO t VALUES (1, '2026-10-25 02:29:59', 'before'), (2, '2026-10-25 02:30:00', 'a'),"
                                    + " (3, '2026-10-25 02:59:59', 'a'), (4, NULL, 'a')"))
                    .extracting(IncrementalTest::withoutTime)
                    .containsExactlyInAnyOrder("2,a", "3,a", "4,a");
            assertThat(nightly.after(
                            "UPDATE t SET v = 'b', c = '2026-10-25 02:00:01' WHERE id = 2",
                            "UPDATE t SET v = 'b' WHERE id > 2"))
                    .extracting(IncrementalTest::withoutTime)
                    .containsExactlyInAnyOrder("2,b", "3,b", "4,b");
            assertThat(nightly.after("UPDATE t SET v = 'a' WHERE id = 3", "DELETE FROM t WHERE id = 2"))
                    .extracting(IncrementalTest::withoutTime)
                    .containsExactly("3,a");
        }
    }

    private static String withoutTime(String line) {
        return line.replaceFirst(",.*,", ",");
    }

    /** Below the newest 10,000 rows only keys are read, and ranges that outgrow their limit are divided. */
    @ParameterizedTest
    @CsvSource({"POSTGRES, APPEND, id", "MARIADB, LASTMODIFIED, c", "H2, APPEND, c", "SQLITE, LASTMODIFIED, c"})
    void aLateRowIsFoundFarBelowTheLastValue(Engine engine, IncrementSpec.Mode mode, String check) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            Nightly nightly =
                    new Nightly(db, mode).with("--check-column", check).set(IncrementSpec.RANGE_ROWS, 5000);
            String fill = "INSERT INTO t SELECT n, n / 2 * 2 FROM " + db.series(18_000) + " WHERE ";
            assertThat(nightly.after(
                            "CREATE TABLE t (id INTEGER PRIMARY KEY, c INTEGER)", fill + "n <= 12000 AND n <> 700"))
                    .hasSize(11_999);
            assertThat(nightly.after(fill + "n > 12000 AND n <> 14000")).hasSize(5999);
            assertThat(nightly.after("DELETE FROM t WHERE id = 701", fill + "n IN (700, 14000)"))
                    .containsExactly("700,700", "14000,14000");
            assertThat(nightly.after()).isEmpty();
            assertThat(nightly.files())
                    .filteredOn(file -> file.contains("range-"))
                    .hasSizeBetween(7, 9);
        }
    }

    @ParameterizedTest
    @CsvSource({"H2, --table, t", "POSTGRES, --query, 'SELECT c, v FROM t WHERE $CONDITIONS'"})
    void withNoPrimaryKeyTiesAreToldApartByTheirValues(Engine engine, String flag, String rows) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            Nightly nightly = new Nightly(db, APPEND).with("--table", null).with(flag, rows);
            assertThat(nightly.after(
                            "CREATE TABLE t (c INTEGER, v VARCHAR(9))",
                            "INSERT INTO t VALUES (1, 'a'), (2, 'a'), (2, 'a'), (3, 'a'), (NULL, 'a')"))
                    .hasSize(5);
            assertThat(nightly.after(
                            "UPDATE t SET v = 'updated' WHERE c = 1",
                            "DELETE FROM t WHERE c IS NULL",
                            "INSERT INTO t VALUES (2, 'a'), (3, 'b'), (NULL, 'b')"))
                    .containsExactlyInAnyOrder("2,a", "3,b", ",b");
            assertThat(nightly.after()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB"})
    void anOpenTransactionIsAwaitedForAStatedTime(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine).sql("CREATE TABLE t (c INTEGER PRIMARY KEY)");
                Connection slow = db.connect();
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute("INSERT INTO t VALUES (1)");
            db.sql("INSERT INTO t VALUES (2)");
            Nightly nightly = new Nightly(db, APPEND).set(IncrementSpec.WAIT, 1);

            assertThat(nightly.run().notices()).singleElement().asString().contains("still open after 1 s");
            assertThat(nightly.lines()).containsExactly("2");

            FutureTask<ImportResult> waiting = new FutureTask<>(nightly.set(IncrementSpec.WAIT, 60)::run);
            new Thread(waiting).start();
            Thread.sleep(500);
            slow.commit();
            assertThat(waiting.get().notices()).isEmpty();
            assertThat(nightly.lines()).containsExactly("2", "1");
        }
    }

    @Test
    void aDirectoryWithNoPositionIsContinuedOnlyFromALastValue() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)
                .sql(
                        "CREATE TABLE t (c INTEGER PRIMARY KEY, v INTEGER)",
                        "INSERT INTO t VALUES (1, 1), (2, 2), (3, 3)")) {
            Nightly nightly = new Nightly(db, APPEND).with("--columns", "v");
            Files.writeString(Files.createDirectory(nightly.target()).resolve("part-m-00003"), "1\n2\n");

            assertThatThrownBy(nightly::run).hasMessageContaining("holds files but no position");
            assertThatThrownBy(nightly.with("--last-value", "2x")::run)
                    .hasMessageContaining("is '2x', which is no value of the column C (integer)");
            assertThat(nightly.target().toFile().list()).containsExactly("part-m-00003");

            assertThat(nightly.with("--last-value", 2).run().notices()).isEmpty();
            assertThat(nightly.files()).contains("part-m-00004", "_SUCCESS");
            assertThat(nightly.with("--last-value", 0).run().notices())
                    .singleElement()
                    .asString()
                    .contains("only for the first run");
            assertThat(nightly.lines()).containsExactly("1", "2", "3");
        }
    }

    @Test
    void anotherTableOtherColumnsOrOtherTypesAreRefusedWithTheDifference() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.after(
                    "CREATE TABLE t (c INTEGER PRIMARY KEY, price NUMERIC(5, 2), gone DATE, name VARCHAR(5))",
                    "CREATE TABLE u (c INTEGER PRIMARY KEY, price NUMERIC(5, 3), name VARCHAR(5), added DATE)");
            List<String> files = nightly.files();

            assertThatThrownBy(nightly.with("--table", "u").with("--fields-terminated-by", "\001")::run)
                    .hasMessageContainingAll(
                            "The table was 'PUBLIC.T', and is now 'PUBLIC.U'.",
                            "The delimiter was ',', and is now '\\001'.",
                            "The column PRICE was 'numeric(5,2)', and is now 'numeric(5,3)'.",
                            "The column GONE was 'date', and is now absent.",
                            "The column ADDED was absent, and is now 'date'.");
            nightly.with("--table", "public.t").with("--fields-terminated-by", null);
            assertThatThrownBy(nightly.with("--columns", "c,gone,price,name")::run)
                    .hasMessageContaining("The order of the columns was C, PRICE, GONE, NAME");
            assertThat(nightly.files()).isEqualTo(files);

            assertThat(nightly.with("--columns", "c,price,gone,name")
                            .after(
                                    "ALTER TABLE t ALTER COLUMN name VARCHAR(50)",
                                    "ALTER TABLE t ADD COLUMN added DATE",
                                    "INSERT INTO t (c, name) VALUES (1, 'a longer name')"))
                    .containsExactly("1,,,a longer name");
        }
    }

    @Test
    void anotherFileOfTheSameNameIsRefused() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE);
                Scratch other = new Scratch(Engine.SQLITE).sql("CREATE TABLE t (c)", "INSERT INTO t VALUES (1), (2)")) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.after("CREATE TABLE t (c)", "INSERT INTO t VALUES (1)");

            assertThatThrownBy(nightly.with("--connect", other.url())::run)
                    .hasMessageContaining("came from the database at " + db.directory());
            assertThat(nightly.set(IncrementSpec.MOVED, true).after()).containsExactly("2");
        }
    }

    @Test
    void aNewCollationOfTheKeyIsRefused() throws Exception {
        try (Scratch db = new Scratch(Engine.MARIADB)) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.after(
                    "CREATE TABLE t (k VARCHAR(9) COLLATE utf8mb4_general_ci PRIMARY KEY, c INTEGER)",
                    "INSERT INTO t VALUES ('a', 1), ('B', 2), ('c', 3), ('D', 4)");
            assertThat(nightly.after("INSERT INTO t VALUES ('e', 5)")).containsExactly("e,5");

            db.sql("ALTER TABLE t CONVERT TO CHARACTER SET utf8mb4 COLLATE utf8mb4_bin");
            assertThatThrownBy(nightly::run).hasMessageContaining("change of collation");
            assertThat(nightly.lines()).hasSize(5);
        }
    }

    @Test
    void aLastValueThatDependsOnTheZoneNeedsAnOffset() throws Exception {
        TimeZone own = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo"));
        try (Scratch db = new Scratch(Engine.POSTGRES)
                .sql(
                        "CREATE TABLE t (id SERIAL PRIMARY KEY, c TIMESTAMPTZ)",
                        "INSERT INTO t VALUES (1, '2025-02-01 03:00+09')")) {
            Nightly nightly = new Nightly(db, LASTMODIFIED).with("--last-value", "2025-01-31 23:00:00.0");
            assertThatThrownBy(nightly::run)
                    .hasMessageContaining("Write '2025-01-31T23:00+09:00' or '2025-01-31T23:00Z'");

            assertThat(nightly.with("--last-value", "2025-01-31T23:00+09:00").after())
                    .hasSize(1);
            assertThat(nightly.after("ALTER TABLE t ALTER id DROP DEFAULT")).isEmpty();
        } finally {
            TimeZone.setDefault(own);
        }
    }

    @Test
    void idsThatStartAgainGetANotice() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            Nightly nightly = new Nightly(db, APPEND);
            nightly.after("CREATE TABLE t (c INTEGER PRIMARY KEY)", "INSERT INTO t VALUES (1), (2)");
            db.sql("DELETE FROM t", "INSERT INTO t VALUES (NULL)");
            assertThat(nightly.run().notices()).singleElement().asString().contains("No row has c 2 or higher");
        }
    }

    @Test
    void parquetKeepsTheTypesOfTheFirstRun() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)
                .sql(
                        "CREATE TABLE t (c INTEGER PRIMARY KEY, price DECIMAL(5, 2), n INTEGER)",
                        "INSERT INTO t VALUES (1, 10.00, 1)")) {
            Nightly nightly = new Nightly(db, APPEND).with("--as-parquetfile", "");
            nightly.run();
            db.sql("INSERT INTO t VALUES (2, 10.50, NULL)");
            nightly.with("--validate", "").run();
            assertThat(schema(nightly, "part-m-00001.parquet"))
                    .isEqualTo(schema(nightly, "part-m-00000.parquet"))
                    .contains("double price", "int64 n");

            db.sql("INSERT INTO t VALUES (3, 1, 'n/a')");
            assertThatThrownBy(nightly::run).hasMessageContaining("The column n holds n/a");
        }
    }

    private static String schema(Nightly nightly, String part) throws IOException {
        try (ParquetFileReader file = ParquetFileReader.open(
                new org.apache.parquet.io.LocalInputFile(nightly.target().resolve(part)))) {
            return file.getFileMetaData().getSchema().toString();
        }
    }
}
