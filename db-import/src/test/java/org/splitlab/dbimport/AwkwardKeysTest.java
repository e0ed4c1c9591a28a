package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.dbimport.Scratch.Imported;

/** Keys that a database sorts, compares or constrains in a way of its own. */
@Tag(Launcher.TAG)
class AwkwardKeysTest {
    @ParameterizedTest
    @EnumSource(names = {"MARIADB", "MYSQL"})
    void aZeroDateIsNotNull(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT, a INT NOT NULL, d DATE NOT NULL)",
                    "INSERT INTO t SELECT n, n, IF(MOD(n, 10) = 0, '0000-00-00', '2024-01-01') FROM "
                            + db.series(1000));

            assertOnceEachInFourMaps(db.table("t", "--columns", "id", "--split-by", "a,d"));
        }
    }

    @Test
    void anEnumMayLeadThePrimaryKey() throws Exception {
        try (Scratch db = new Scratch(Engine.MARIADB)) {
            db.sql(
                    "CREATE TABLE t (e ENUM('z', 'm', 'a', 'q'), id INT, PRIMARY KEY (e, id))",
                    "INSERT INTO t SELECT 1 + MOD(n, 4), n FROM " + db.series(1000));

            assertOnceEachInFourMaps(db.table("t", "--columns", "id"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"public", "elsewhere"})
    void citextMayBeInAnySchema(String schema) throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE SCHEMA elsewhere",
                    "CREATE EXTENSION citext SCHEMA " + schema,
                    "CREATE TABLE t (id INT, k " + schema + ".citext PRIMARY KEY)",
                    "INSERT INTO t SELECT n, (ARRAY['a', 'B', 'c', 'D'])[1 + n % 4] || n FROM " + db.series(1000));

            assertOnceEachInFourMaps(db.table("t", "--columns", "id"));
        }
    }

    @Test
    void aTypeWithNoOrderIsSplitByItsText() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql("CREATE TABLE t AS SELECT n AS id, to_json(n) AS k FROM " + db.series(1000));

            assertOnceEachInFourMaps(db.table("t", "--columns", "id", "--split-by", "k"));
        }
    }

    @Test
    void aChildTableIsNotBoundByItsParentsKey() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE TABLE t (id INT, k INT PRIMARY KEY)",
                    "CREATE TABLE child () INHERITS (t)",
                    "ALTER TABLE child ALTER k DROP NOT NULL",
                    "INSERT INTO t SELECT n, n FROM " + db.series(998),
                    "INSERT INTO child VALUES (999, NULL), (1000, 900)");

            assertOnceEachInFourMaps(db.table("t", "--columns", "id"));
        }
    }

    @Test
    void sqliteLetsAPrimaryKeyHoldNullsAndText() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            db.sql(
                    "CREATE TABLE t (id INT, k INT PRIMARY KEY)",
                    "INSERT INTO t SELECT n, CASE WHEN n <= 3 THEN NULL WHEN n > 900 THEN 'x' || n ELSE n END FROM "
                            + db.series(1000));

            assertOnceEachInFourMaps(db.table("t", "--columns", "id"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ARRAY[n, 1]", "ROW(n, 'a')", "JSON_ARRAY(n)"})
    void h2ReadsANestedKeyWithOneMap(String key) throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t AS SELECT n AS id, " + key + " AS k FROM " + db.series(3));

            Imported out = db.table("t", "--columns", "id", "--split-by", "k");
            assertThat(out.lines()).containsExactly("1", "2", "3");
            assertThat(out.result().notices()).singleElement().asString().contains("One map", "can't be divided");
        }
    }

    private static void assertOnceEachInFourMaps(Imported out) throws IOException {
        assertThat(out.lines().stream().map(Integer::valueOf).sorted())
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, 1000).boxed().toList());
        assertThat(out.result().rowsPerMap()).containsExactly(250L, 250L, 250L, 250L);
    }
}
