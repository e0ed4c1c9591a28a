package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.Statement;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.dbimport.read.RowStream;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.connection.TaskSession;
import org.splitlab.formats.jdbc.splitting.RangeSplit;
import org.splitlab.formats.jdbc.splitting.TablePlanner;

/** MariaDB's locks and limits, and the ways of MySQL's driver. */
@Tag(Launcher.TAG)
class MariaDbTest {
    private static final String SLEEPING =
            "SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND state = 'User sleep'";

    @Test
    void anAlterTableDuringTheImportHoldsNobodyUp() throws Exception {
        try (Scratch db = eightRows().set("mapreduce.local.map.tasks.maximum", 1)) {
            db.sql("CREATE VIEW slow AS SELECT *, SLEEP(0.1) AS pause FROM t");
            Future<Imported> running = db.start("--table", "slow", "--split-by", "id", "--columns", "id,pause");
            db.awaitValue("SELECT (" + SLEEPING + ") > 0", 1);
            db.sql("SET lock_wait_timeout = 20", "ALTER TABLE t ADD COLUMN added INT");

            assertThat(running.get().lines()).hasSize(8).doesNotHaveDuplicates();
        }
    }

    @Test
    void aTruncateDuringTheImportIsNotTakenForItsEnd() throws Exception {
        try (Scratch db = new Scratch(Engine.MARIADB).set("mapreduce.local.map.tasks.maximum", 1)) {
            db.sql("CREATE TABLE t (id INT PRIMARY KEY)", "INSERT INTO t SELECT n FROM " + db.series(60));
            Future<Imported> running = db.start("--table", "t", "-m", 60);
            db.awaitPartFile();
            db.sql("LOCK TABLES t WRITE", "TRUNCATE t", "INSERT INTO t VALUES (1), (2)");

            assertThat(running.get().lines()).containsExactly("1", "2");
            assertThat(running.get().result().notices())
                    .singleElement()
                    .asString()
                    .contains("truncated");
        }
    }

    @Test
    void mapsDoNotMixTheColumnsFromBeforeAndAfterAnAlterTable() throws Exception {
        try (Scratch db = eightRows();
                Scratch.Prepared prepared =
                        Scratch.prepare(new Configuration(), "--connect", db.url(), "--table", "t");
                TaskSession database = new TaskSession(prepared.job().getConfiguration(), () -> {})) {
            RangeSplit split = TablePlanner.checkedPlan(prepared.job().getConfiguration())
                    .splits()
                    .get(1);
            db.sql("SET lock_wait_timeout = 5", "ALTER TABLE t ADD COLUMN added INT");

            assertThatThrownBy(() -> RowStream.open(database, split))
                    .hasMessage("The columns of t were altered while the job ran. Run it again.");
        }
    }

    @Test
    void aWaitForALockEndsInAnError() throws Exception {
        try (Scratch db = eightRows().set(JdbcSettings.LOCK_TIMEOUT, 1);
                Connection other = db.connect();
                Statement statement = other.createStatement()) {
            statement.execute("LOCK TABLES t WRITE");

            assertThatThrownBy(() -> db.table("t")).hasMessageContainingAll("Lock wait", JdbcSettings.LOCK_TIMEOUT);
        }
    }

    @Test
    void limitsOnTimeAndRowsDoNotApply() throws Exception {
        try (Scratch db = eightRows()) {
            String limited = db.url() + "&sessionVariables=max_statement_time=0.2,sql_select_limit=3";

            assertThat(db.runOn(limited, new Configuration(), "--table", "t", "--where", "SLEEP(0.04) = 0", "-m", 1)
                            .lines())
                    .hasSize(8);
        }
    }

    @Test
    void mysqlsDriverStreamsWhateverTheFetchSize() throws Exception {
        try (Scratch db = new Scratch(Engine.MYSQL)) {
            // It is larger than the heap.
            String query = "SELECT seq, REPEAT('x', 100000) AS v FROM seq_1_to_5500";

            assertThat(db.run("--query", query, "--fetch-size", 100).result().bytes())
                    .isGreaterThan(550_000_000L);
        }
    }

    @ParameterizedTest
    @CsvSource({"CONVERT_TO_NULL, ',,'", "ROUND, '0001-01-01,0001-01-01 00:00:00,0001-01-01 00:00:00+00'"})
    void zeroDatesFollowTheUrl(String behavior, String expected) throws Exception {
        try (Scratch db = new Scratch(Engine.MYSQL)) {
            db.sql("CREATE TABLE t (d DATE, dt DATETIME(3), ts TIMESTAMP NULL)", "INSERT INTO t VALUES (0, 0, 0)");
            String url = db.url() + "&zeroDateTimeBehavior=" + behavior;

            assertThat(db.runOn(url, new Configuration(), "--table", "t", "--validate")
                            .lines())
                    .containsExactly(expected);
            assertThat(db.runOn(url, new Configuration(), "--table", "t", "--validate", "--as-parquetfile")
                            .result()
                            .rows())
                    .isEqualTo(1);
        }
    }

    private static Scratch eightRows() throws Exception {
        Scratch db = new Scratch(Engine.MARIADB);
        return db.sql("CREATE TABLE t (id INT PRIMARY KEY)", "INSERT INTO t SELECT n FROM " + db.series(8));
    }
}
