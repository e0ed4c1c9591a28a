package org.splitlab.mapcounts.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.sizes;
import static org.splitlab.mapcounts.Sources.usual;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.dbimport.PasswordSource;
import org.splitlab.dbimport.TableInput;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Coverage;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Source;
import org.splitlab.mapcounts.Step;
import org.splitlab.mapcounts.Value;
import org.splitlab.mapcounts.formats.Formats;
import org.splitlab.mapcounts.tuning.Tuner;

class TableSourceTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({
        "db-minmax, 100, 4, 5, 0",
        "db-minmax, 20, 10, 19, 0",
        "db-offset, 10, 12, 12, 11",
        "db-balanced, 10, 12, 10, 0"
    })
    void countsAsHadoopDoes(String format, int rows, int asked, int maps, int empty) throws Exception {
        try (Source source = table("(id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, " + rows + ")", asked)) {
            PlanSummary plan = PlanSummary.of(Formats.named(format, conf()).plan(source, conf()));

            assertThat(plan.maps()).isEqualTo(maps);
            assertThat(plan.emptyMaps()).isEqualTo(empty);
            assertThat(plan.total()).isEqualTo(rows);
        }
    }

    @Test
    void rowsWithANullKeyAreFlaggedAndThenFoundMissing() throws Exception {
        try (Source source = table(
                "(id INT PRIMARY KEY, k INT) AS SELECT x, CASE WHEN x > 7 THEN x END FROM SYSTEM_RANGE(1, 100)",
                new Selection("t", null, null, null, "k"),
                4)) {
            List<Comparison.Row> rows = Comparison.plan(source, usual(source), conf(), plan -> {})
                    .run(conf(), JobProgress.UNHEARD)
                    .rows();

            assertThat(rows).allSatisfy(row -> assertThat(row.outcome().launchedMaps())
                    .isEqualTo(row.plan().maps())
                    .isEqualTo(4));
            assertThat(rows.get(0).plan().coverage().cause()).isEqualTo(Coverage.Cause.DUPLICATE_KEYS);
            assertThat(rows.get(1).plan().coverage().leftOut()).isEqualTo(7);
            assertThat(rows.get(1).outcome().verdict()).isEqualTo(new OutputDigest.Verdict(false, 7, 0));
            assertThat(rows.get(2).outcome().verdict().correct()).isTrue();
        }
    }

    @Test
    void overlappingRangesOfATextKeyAreFlaggedAndThenFoundDoubled() throws Exception {
        try (Source source = table("(id VARCHAR PRIMARY KEY) AS SELECT CHAR(96 + x) FROM SYSTEM_RANGE(1, 26)", 4)) {
            long twice = Formats.DB_MINMAX.plan(source, conf()).coverage().readTwice();

            assertThat(twice).isPositive();
            assertThat(Formats.DB_MINMAX
                            .run(source, conf(), JobProgress.UNHEARD)
                            .output()
                            .against(source.referenceOutput(conf())))
                    .isEqualTo(new OutputDigest.Verdict(false, 0, twice));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(id BIGINT PRIMARY KEY) AS VALUES 1, 9223372036854775807",
                "(id BIGINT PRIMARY KEY) AS VALUES -9000000000000000000, 9000000000000000000",
                "(id DECIMAL(5) PRIMARY KEY) AS VALUES 1, 2",
                "(id DOUBLE PRIMARY KEY) AS VALUES 1, 1.0000000000000002"
            })
    void keysThatWouldFillTheHeapGetARowThatSaysSo(String definition) throws Exception {
        try (Source source = table(definition, 3)) {
            List<Comparison.Row> rows =
                    Comparison.plan(source, usual(source), conf(), plan -> {}).rows();

            assertThat(rows.get(1).error()).contains("It would run out of memory");
            assertThat(rows.get(2).plan().total()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"DATE", "TIMESTAMP"})
    void ordinaryDatesPassTheGuard(String type) throws Exception {
        try (Source source = table("(id " + type + " PRIMARY KEY) AS VALUES DATE '2020-01-10', DATE '2020-01-20'", 2)) {
            assertThat(sizes(Formats.DB_MINMAX.plan(source, conf()))).containsExactly(1L, 1L);
        }
    }

    @Test
    void explainsEachSplitsQueryWithinTheSelection() throws Exception {
        try (Source source = table(
                "(id INT PRIMARY KEY, v INT) AS SELECT x, x FROM SYSTEM_RANGE(1, 100)",
                new Selection("t", null, "v", "v < 11 OR v = 0", null),
                null)) {
            Explanation explanation = Formats.DB_OFFSET.explain(source, conf(MAPS, 3));

            assertThat(sizes(explanation.plan())).containsExactly(3L, 3L, 4L);
            assertThat(explanation.plan().splits().get(2).detail())
                    .isEqualTo("SELECT \"V\" FROM \"T\" WHERE (v < 11 OR v = 0) ORDER BY \"ID\" LIMIT 4 OFFSET 6");
            assertThat(explanation.steps().get(0))
                    .isEqualTo(Step.formula(
                            "rows per map",
                            Value.number(3),
                            "floor({COUNT(*)} / {requested maps})",
                            Value.number(10),
                            Value.number(3)));
            assertThat(sizes(Formats.DB_MINMAX.plan(source, conf(MAPS, 3)))).containsExactly(3L, 3L, 4L);
        }
    }

    @Test
    void withoutAKeyMinMaxAsksForOne() throws Exception {
        try (Source source = table("(v INT) AS VALUES 1, 2, 2", null)) {
            List<Comparison.Row> rows =
                    Comparison.plan(source, usual(source), conf(), plan -> {}).rows();

            assertThat(rows.get(0).plan().coverage().cause()).isEqualTo(Coverage.Cause.NO_KEY);
            assertThat(rows.get(1).error()).endsWith("Name one with " + DBConfiguration.INPUT_ORDER_BY_PROPERTY + ".");
            assertThat(rows.get(2).plan().maps()).isEqualTo(1);
        }
    }

    @Test
    void tuningAsksMinMaxForFewerThanAreWanted() throws Exception {
        try (Source source = table("(id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, 100)", null)) {
            assertThat(Tuner.tune(source, Formats.DB_MINMAX, conf(), 5).settings())
                    .containsExactly(Map.entry(MAPS, "4"));
            assertThat(Tuner.tune(source, Formats.DB_BALANCED, conf(), 5).maps())
                    .isEqualTo(5);
        }
    }

    private Source table(String definition, Integer maps) throws IOException, SQLException {
        return table(definition, Selection.ofTable("t"), maps);
    }

    private Source table(String definition, Selection selection, Integer maps) throws IOException, SQLException {
        String url = "jdbc:h2:" + directory.resolve("db");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t " + definition);
        }
        return TableSource.open(
                new TableInput(url, null, null, PasswordSource.NONE, selection, maps, null, null, false), conf());
    }
}
