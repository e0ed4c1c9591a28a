package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.NullDBWritable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.splitting.RangeSplit;

/** How rows are divided among the maps. */
class BalanceTest {
    @ParameterizedTest
    @EnumSource
    void skewCostsNoBalance(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id BIGINT NOT NULL PRIMARY KEY, clustered BIGINT)",
                    "INSERT INTO t SELECT n, MOD(n, 3) * 1000000000000 + n FROM " + db.series(120_000));
            assertThat(db.table("t", "-m", 7).imbalance(7)).as("dense").isLessThan(1.001);
            assertThat(db.table("t", "-m", 7, "--split-by", "clustered").imbalance(7))
                    .as("sampled")
                    .isLessThan(1.1);

            db.sql("INSERT INTO t VALUES (1000000000000000, 0)");
            Imported outlier = db.table("t", "-m", 7);
            assertThat(outlier.result().rows()).isEqualTo(120_001);
            assertThat(outlier.imbalance(7)).isLessThan(1.001);
        }
    }

    /** H2 keeps the rows in the key's order only if the key was there before them. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void h2DividesAKeyWithGapsEvenlyWhereverItKeepsTheRows(boolean keyComesFirst) throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            String rows = "INSERT INTO s.\"a.b\" SELECT n, 5000000000 - n * n FROM " + db.series(100_002);
            String key = "ALTER TABLE s.\"a.b\" ADD PRIMARY KEY (id)";
            db.sql("CREATE SCHEMA s", "CREATE TABLE s.\"a.b\" (n INT, id BIGINT NOT NULL)");
            db.sql(keyComesFirst ? key : rows, keyComesFirst ? rows : key);

            assertThat(db.table("s.\"a.b\"", "-m", 3).result().rowsPerMap()).containsExactly(33_334L, 33_334L, 33_334L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCompositeKeyIsSplitInsideItsFirstColumn(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (c INT, b VARCHAR(9), a INT, PRIMARY KEY (a, b, c))",
                    "INSERT INTO t SELECT n, CONCAT('k', MOD(n, 3)), MOD(n, 2) FROM " + db.series(800));
            Imported out = db.table("t", "-m", 8);
            assertThat(out.result().rowsPerMap()).hasSize(8).containsOnly(100L);
            assertThat(out.lines()).doesNotHaveDuplicates();
        }
    }

    @Test
    void h2ScansACompositeKeyNoMoreThanThriceHoweverManyMapsThereAre() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t (a INT, b INT, PRIMARY KEY (a, b)) AS SELECT MOD(n, 2), n FROM " + db.series(6400));
            Job job = Job.getInstance();
            job.getConfiguration().set(DBConfiguration.URL_PROPERTY, db.url());
            job.getConfiguration().setInt(JdbcSettings.MAPS, 63);
            BalancedDBInputFormat.setInput(job, NullDBWritable.class, Selection.ofTable("t"));
            List<InputSplit> splits = new BalancedDBInputFormat<NullDBWritable>().getSplits(job);

            long scanned = 0;
            for (InputSplit split : splits) {
                String plan = db.value("EXPLAIN ANALYZE SELECT * FROM t WHERE " + ((RangeSplit) split).condition());
                scanned += Long.parseLong(plan.replaceFirst("(?s).*scanCount: (\\d+).*", "$1"));
            }
            assertThat(splits).hasSize(63);
            assertThat(scanned).isBetween(6400L, 3 * 6400L + 63);
            // Baselines hold the text of a split.
            assertThat(splits.get(1))
                    .hasToString(
                            "\"A\" >= 0 AND (\"A\" > 0 OR \"B\" >= 204) AND \"A\" <= 0 AND (\"A\" < 0 OR \"B\" < 408)");
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyAnEmptyTableHasAnEmptyMap(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t (id INT PRIMARY KEY, same INT)");
            Imported empty = db.table("t", "--validate");
            assertThat(empty.parts()).singleElement().satisfies(part -> assertThat(part)
                    .isEmptyFile());
            assertThat(empty.directory().resolve("_SUCCESS")).exists();

            db.sql("INSERT INTO t VALUES (1, 0), (2, 0), (3, 0)");
            assertThat(db.table("t", "-m", 12).result().rowsPerMap()).containsExactly(1L, 1L, 1L);
            assertThat(db.table("t", "-m", 12, "--split-mode", "offset")
                            .result()
                            .rowsPerMap())
                    .containsExactly(1L, 1L, 1L);
            ImportResult tied = db.table("t", "--split-by", "same").result();
            assertThat(tied.rowsPerMap()).containsExactly(3L);
            assertThat(tied.notices()).singleElement().asString().contains("1 of the 3 maps");
        }
    }

    @ParameterizedTest
    @EnumSource
    void withoutAKeyOneMapReadsAll(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t AS SELECT MOD(n, 4) AS k FROM " + db.series(40), "CREATE VIEW v AS SELECT k FROM t");
            for (String name : List.of("t", "v")) {
                ImportResult unsplit = db.table(name).result();
                assertThat(unsplit.rowsPerMap()).containsExactly(40L);
                assertThat(unsplit.notices())
                        .singleElement()
                        .asString()
                        .contains(DBConfiguration.INPUT_ORDER_BY_PROPERTY);
                assertThat(db.table(name, "--split-by", "k").result().rowsPerMap())
                        .containsExactly(10L, 10L, 10L, 10L);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void offsetsDivideTheClassicWayOrRefuse(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, tied INT)",
                    "INSERT INTO t SELECT n * n, MOD(n, 2) FROM " + db.series(11),
                    "CREATE TABLE loose AS SELECT * FROM t");
            Imported out = db.table("t", "--split-mode", "offset", "--split-by", "tied", "--columns", "id");
            assertThat(out.result().rowsPerMap()).containsExactly(2L, 2L, 2L, 5L);
            assertThat(out.lines()).containsExactly("1", "4", "9", "16", "25", "36", "49", "64", "81", "100", "121");

            assertThat(db.table("loose", "--split-mode", "offset", "--split-by", "id")
                            .result()
                            .rowsPerMap())
                    .containsExactly(2L, 2L, 2L, 5L);
            assertThatThrownBy(() -> db.table("loose", "--split-mode", "offset"))
                    .hasMessageContainingAll("total order", "no primary key");
            assertThatThrownBy(() -> db.table("loose", "--split-mode", "offset", "--split-by", "tied"))
                    .hasMessageContainingAll("total order", "has ties");
        }
    }

    @Test
    void hadoopsSettingWorksInLocalModeAndTheFlagBeatsIt() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t (id INT PRIMARY KEY) AS SELECT n FROM " + db.series(20));
            for (int maps : new int[] {1, 2, 7}) {
                Configuration conf = new JobConf();
                conf.setInt("mapred.map.tasks", maps);
                assertThat(db.runOn(db.url(), conf, "--table", "t").parts()).hasSize(maps);
                assertThat(db.runOn(db.url(), conf, "--table", "t", "-m", 3).parts())
                        .hasSize(3);
            }
        }
    }
}
