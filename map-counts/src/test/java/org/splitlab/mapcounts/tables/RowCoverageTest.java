package org.splitlab.mapcounts.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat.DBInputSplit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlanner;
import org.splitlab.formats.jdbc.sql.Sql;
import org.splitlab.mapcounts.Coverage;

class RowCoverageTest {
    private static final String URL = "jdbc:h2:mem:coverage";

    @ParameterizedTest
    @ValueSource(ints = {4, 2 * RowCoverage.MOST_RANGES_IN_A_QUERY})
    void aGapAndAnOverlapDoNotCancelOut(int maps) throws Exception {
        try (Connection database = DriverManager.getConnection(URL)) {
            database.createStatement()
                    .execute("CREATE TABLE t (id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, " + 5 * maps + ")");
            Job job = Job.getInstance();
            Database.configure(job, URL, null, null, null);
            BalancedDBInputFormat.setInput(job, HashedRow.class, Selection.ofTable("t"));
            job.getConfiguration().setInt(JdbcSettings.MAPS, maps);
            List<Sql> ranges = TablePlanner.checkedPlan(job.getConfiguration()).splits().stream()
                    .map(RangeSplit::condition)
                    .toList();
            List<Sql> faulty = new ArrayList<>(ranges);
            faulty.set(3, ranges.get(1));

            try (Queries queries = new Queries(job.getConfiguration())) {
                RowCoverage measured = RowCoverage.of(faulty, queries);

                assertThat(RowCoverage.of(ranges, queries).coverage()).isEqualTo(Coverage.EXACT);
                assertThat(measured.rows()).hasSize(maps).containsOnly(5L);
                assertThat(measured.coverage().leftOut()).isEqualTo(5);
                assertThat(measured.coverage().readTwice()).isEqualTo(5);

                Coverage offsets = RowCoverage.ofOffsets(
                        List.of(new DBInputSplit(0, 10), new DBInputSplit(7, 5L * maps - 3)), queries);
                assertThat(List.of(offsets.leftOut(), offsets.readTwice())).containsExactly(3L, 3L);
            }
        }
    }
}
