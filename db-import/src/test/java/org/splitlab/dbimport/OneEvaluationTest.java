package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.formats.jdbc.splitting.SplitRisk;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Session;

/** The output is one evaluation of the selection, and a row that exists throughout appears once. */
class OneEvaluationTest {
    private static final int ROWS = 200;

    /** Ways to select every row of t, with its id first. */
    enum Shape {
        TABLE("--table", "t"),
        TABLE_BY_ANOTHER_COLUMN("--table", "t", "--split-by", "k"),
        SUBQUERY_IN_CONDITION("--table", "t", "--where", "id IN (SELECT id FROM v)"),
        VIEW("--table", "v", "--split-by", "k"),
        QUERY("--query", "SELECT id, k FROM t WHERE $CONDITIONS", "--split-by", "k"),
        NUMBERED_QUERY("--query", "SELECT id, ROW_NUMBER() OVER (ORDER BY k) AS rn FROM t", "--split-by", "rn");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> options;

        Shape(String... options) {
            this.options = List.of(options);
        }
    }

    @Property(tries = 12, seed = "9")
    void everyLastingRowAppearsOnceWhateverIsWrittenMeanwhile(
            @ForAll Shape shape,
            @ForAll boolean busy,
            @ForAll @IntRange(min = 2, max = 6) int maps,
            @ForAll @LongRange(max = 1000) long seed)
            throws Exception {
        for (Engine engine : Engine.available()) {
            if (engine == Engine.HSQLDB && shape == Shape.NUMBERED_QUERY) {
                continue; // It has no window functions.
            }
            try (Scratch db = filled(engine, ROWS)) {
                List<Object> options = new ArrayList<>(shape.options);
                Collections.addAll(options, "-m", maps);
                Imported out;
                try (Writer writer = busy ? new Writer(db, seed, OneEvaluationTest::anyWrite) : null) {
                    out = db.runOn(writer == null ? db.url() : db.serverUrl(), new Configuration(), options.toArray());
                }
                List<Integer> ids = column(out, 0);
                assertThat(ids).as("%s", engine).doesNotHaveDuplicates().containsAll(oneTo(ROWS));
                if (shape == Shape.NUMBERED_QUERY) {
                    assertThat(column(out, 1)).as("%s", engine).containsExactlyInAnyOrderElementsOf(oneTo(ids.size()));
                } else if (!busy || shape == Shape.TABLE || engine == Engine.POSTGRES) {
                    assertThat(out.result().maps()).as("%s", engine).isEqualTo(maps);
                }
            }
        }
    }

    /** Moves lasting rows to another key, or adds or removes one that doesn't last. */
    private static String anyWrite(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> "INSERT INTO t SELECT MAX(id) + 1, " + random.nextInt(50) + " FROM t";
            case 1 -> "DELETE FROM t WHERE id > " + (ROWS + random.nextInt(3));
            default -> "UPDATE t SET k = 49 - k WHERE id BETWEEN 1 AND " + random.nextInt(ROWS);
        };
    }

    @Tag(Launcher.TAG)
    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB"})
    void aSplitColumnThatIsBeingUpdatedDuplicatesNoRow(Engine engine) throws Exception {
        try (Scratch db = filled(engine, 2000)) {
            Imported out;
            try (Writer unused =
                    new Writer(db, 1, random -> "UPDATE t SET k = MOD(k + 7, 50) + 50 * " + random.nextInt(9))) {
                out = db.runOn(db.serverUrl(), new Configuration(), "--table", "t", "--split-by", "k", "-m", 8);
            }
            assertThat(column(out, 0)).containsExactlyInAnyOrderElementsOf(oneTo(2000));
        }
    }

    @Tag(Launcher.TAG)
    @Test
    void rowNumbersOverTiesLoseNoRowOnPostgres() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            // Parallel workers hand over tied rows in another order each time.
            db.sql(
                    "CREATE TABLE big AS SELECT n AS id, MOD(n, 7) AS grp, 'a' || n AS s FROM " + db.series(200_000),
                    "ANALYZE big",
                    "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET parallel_tuple_cost = 0', current_database()); END $$");

            Imported out = db.run(
                    "--query",
                    "select row_number() over (order by grp) rn, id from big where s like 'a%'",
                    "--split-by",
                    "rn");
            assertThat(column(out, 0).stream().sorted().toList()).isEqualTo(oneTo(200_000));
            assertThat(column(out, 1).stream().sorted().toList()).isEqualTo(oneTo(200_000));
        }
    }

    @Tag(Launcher.TAG)
    @Test
    void rownumAndRandAreEvaluatedOnce() throws Exception {
        try (Scratch db = filled(Engine.H2, 400)) {
            db.sql("CREATE VIEW numbered AS SELECT ROWNUM() rn, id FROM t");

            for (Imported out : List.of(
                    db.run("--query", "select rownum() rn, id from t", "--split-by", "id"),
                    db.table("numbered", "--split-by", "id"))) {
                assertThat(column(out, 0)).isEqualTo(oneTo(400));
                assertThat(out.result().notices()).singleElement().asString().startsWith("One map reads all of");
            }
            assertThat(column(
                            db.runOn(db.serverUrl(), new Configuration(), "--table", "t", "--where", "rownum<=100"), 0))
                    .hasSize(100)
                    .doesNotHaveDuplicates();
            String random = "select id from t order by rand() limit 100";
            assertThat(column(db.runOn(db.serverUrl(), new Configuration(), "--query", random, "--split-by", "id"), 0))
                    .hasSize(100)
                    .doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id, CAST(k AS DECIMAL(9, 2)) d, ARRAY[X'00ff', NULL] a, 'x' s, CAST(NULL AS DATE) n | 4",
                "id, ROWNUM() rn | 1",
                "id, CAST(ROWNUM() AS VARCHAR) rn | 1",
                "id, DATEADD(DAY, ROWNUM(), DATE '2024-01-01') rn | 1"
            })
    void typedValuesAreComparedToo(String columns, int maps) throws Exception {
        try (Scratch db = filled(Engine.H2, 8)) {
            Imported out = db.run("--query", "SELECT " + columns + " FROM t", "--split-by", "id", "--as-parquetfile");
            assertThat(out.result().maps()).isEqualTo(maps);
        }
    }

    @Tag(Launcher.TAG)
    @Test
    void aConditionOnTheCurrentTimeImports() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            // A row leaves the window every millisecond.
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, at TIMESTAMPTZ)",
                    "INSERT INTO t SELECT n, now() - interval '1 day' + n * interval '1 ms' FROM " + db.series(60_000),
                    "CREATE VIEW recent AS SELECT * FROM t WHERE at > now() - interval '1 day'");

            for (Imported out : List.of(
                    db.table("t", "--where", "at > now() - interval '1 day'"),
                    db.table("recent", "--split-by", "id"))) {
                List<Integer> ids = column(out, 0).stream().sorted().toList();
                assertThat(ids).isEqualTo(oneTo(60_000).subList(ids.get(0) - 1, 60_000));
                assertThat(out.result().notices()).singleElement().asString().startsWith("One map reads all of");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "k >= 10 AND (t.id IN (1, 2) OR \"K\" IS NOT NULL) |",
                "LOWER(CAST(k AS TEXT)) LIKE 'rand()%' -- rownum |",
                "CAST(k AS TEXT) <> 'now' | CONDITION",
                "rownum <= 100 | CONDITION",
                "RAND() < 0.5 | CONDITION",
                "id IN (SELECT 1) | CONDITION",
                "id > @limit | CONDITION"
            })
    void onlyAConditionThatMayVaryCostsASecondRead(String where, SplitRisk risk) throws Exception {
        try (Scratch db = filled(Engine.H2, 1).sql("ALTER TABLE t ADD \"ROWNUM\" INT");
                Scratch.Prepared prepared =
                        Scratch.prepare(new Configuration(), "--connect", db.url(), "--table", "t", "--where", where);
                Session session = Session.open(prepared.job().getConfiguration())) {
            assertThat(new TablePlanner(session).risk()).isEqualTo(Optional.ofNullable(risk));
        }
    }

    private static Scratch filled(Engine engine, int rows) throws Exception {
        Scratch db = new Scratch(engine);
        return db.sql(
                engine == Engine.SQLITE ? "PRAGMA journal_mode = WAL" : "COMMIT",
                "CREATE TABLE t (id INT PRIMARY KEY, k INT)",
                "INSERT INTO t SELECT n, MOD(n * 7, 50) FROM " + db.series(rows),
                "CREATE VIEW v AS SELECT id, k FROM t");
    }

    private static List<Integer> column(Imported out, int index) throws IOException {
        return out.lines().stream()
                .map(line -> Integer.valueOf(line.split(",", -1)[index]))
                .toList();
    }

    private static List<Integer> oneTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }
}
