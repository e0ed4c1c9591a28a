package org.splitlab.mapcounts.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.splitlab.mapcounts.Sources.MAPS;
import static org.splitlab.mapcounts.Sources.conf;
import static org.splitlab.mapcounts.Sources.open;
import static org.splitlab.mapcounts.Sources.sizes;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.jobs.JobProgress;
import org.splitlab.mapcounts.Comparison;
import org.splitlab.mapcounts.Explanation;
import org.splitlab.mapcounts.Format;
import org.splitlab.mapcounts.OutputDigest;
import org.splitlab.mapcounts.PlanSummary;
import org.splitlab.mapcounts.Source;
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
        try (Source source =
                table("(id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, " + rows + ")", "-m", asked)) {
            PlanSummary plan = PlanSummary.of(source.plan(Format.named(format), conf()));

            assertThat(plan.maps()).isEqualTo(maps);
            assertThat(plan.emptyMaps()).isEqualTo(empty);
            assertThat(plan.total()).isEqualTo(rows);
        }
    }

    @Test
    void rowsWithANullKeyAreFlaggedAndThenFoundMissing() throws Exception {
        try (Source source = table(
                "(id INT PRIMARY KEY, k INT) AS SELECT x, CASE WHEN x > 7 THEN x END FROM SYSTEM_RANGE(1, 100)",
                "--split-by",
                "k",
                "-m",
                4)) {
            List<Comparison.Row> rows = Comparison.plan(source, List.of(), conf(), plan -> {})
                    .run(source, conf(), JobProgress.UNHEARD)
                    .rows();

            assertThat(rows).allSatisfy(row -> assertThat(row.outcome().launchedMaps())
                    .isEqualTo(row.plan().maps())
                    .isEqualTo(4));
            assertThat(rows.get(0).plan().coverage().flags())
                    .singleElement()
                    .asString()
                    .startsWith("The key has ties");
            assertThat(rows.get(1).plan().coverage().leftOut()).isEqualTo(7);
            assertThat(rows.get(1).outcome().verdict()).isEqualTo(new OutputDigest.Verdict(false, 7, 0));
            assertThat(rows.get(2).outcome().verdict().correct()).isTrue();
        }
    }

    @Test
    void overlappingRangesOfATextKeyAreFlaggedAndThenFoundDoubled() throws Exception {
        try (Source source =
                table("(id VARCHAR PRIMARY KEY) AS SELECT CHAR(96 + x) FROM SYSTEM_RANGE(1, 26)", "-m", 4)) {
            long twice = source.plan(Format.DB_MINMAX, conf()).coverage().readTwice();

            assertThat(twice).isPositive();
            assertThat(source.run(Format.DB_MINMAX, conf(), JobProgress.UNHEARD)
                            .answer()
                            .against(source.unsplitAnswer(conf())))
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
        try (Source source = table(definition, "-m", 3)) {
            List<Comparison.Row> rows =
                    Comparison.plan(source, List.of(), conf(), plan -> {}).rows();

            assertThat(rows.get(1).error()).contains("It would run out of memory");
            assertThat(rows.get(2).plan().total()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"DATE", "TIMESTAMP"})
    void ordinaryDatesPassTheGuard(String type) throws Exception {
        try (Source source =
                table("(id " + type + " PRIMARY KEY) AS VALUES DATE '2020-01-10', DATE '2020-01-20'", "-m", 2)) {
            assertThat(sizes(source.plan(Format.DB_MINMAX, conf()))).containsExactly(1L, 1L);
        }
    }

    @Test
    void explainsEachSplitsQueryWithinTheSelection() throws Exception {
        try (Source source = table(
                "(id INT PRIMARY KEY, v INT) AS SELECT x, x FROM SYSTEM_RANGE(1, 100)",
                "--where",
                "v < 11 OR v = 0",
                "--columns",
                "v")) {
            Explanation explanation = source.explain(Format.DB_OFFSET, conf(MAPS, 3));

            assertThat(sizes(explanation.plan())).containsExactly(3L, 3L, 4L);
            assertThat(explanation.plan().splits().get(2).sql())
                    .isEqualTo("SELECT \"V\" FROM \"T\" WHERE (v < 11 OR v = 0) ORDER BY \"ID\" LIMIT 4 OFFSET 6");
            assertThat(explanation.steps().get(0)).contains("10 / 3 = 3");
            assertThat(sizes(source.plan(Format.DB_MINMAX, conf(MAPS, 3)))).containsExactly(3L, 3L, 4L);
        }
    }

    @Test
    void withoutAKeyMinMaxAsksForOne() throws Exception {
        try (Source source = table("(v INT) AS VALUES 1, 2, 2")) {
            List<Comparison.Row> rows =
                    Comparison.plan(source, List.of(), conf(), plan -> {}).rows();

            assertThat(rows.get(0).plan().coverage().flags())
                    .singleElement()
                    .asString()
                    .startsWith("There is no key");
            assertThat(rows.get(1).error()).endsWith("Add --split-by.");
            assertThat(rows.get(2).plan().maps()).isEqualTo(1);
        }
    }

    @Test
    void tuningAsksMinMaxForFewerThanAreWanted() throws Exception {
        try (Source source = table("(id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, 100)")) {
            assertThat(Tuner.tune(source, Format.DB_MINMAX, conf(), 5).settings())
                    .containsExactly(Map.entry(MAPS, "4"));
            assertThat(Tuner.tune(source, Format.DB_BALANCED, conf(), 5).maps()).isEqualTo(5);
        }
    }

    private Source table(String definition, Object... options) throws IOException, SQLException {
        String url = "jdbc:h2:" + directory.resolve("db");
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t " + definition);
        }
        List<Object> words = new ArrayList<>(List.of("--connect", url, "--table", "t"));
        Collections.addAll(words, options);
        return open(words.toArray());
    }
}
