package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.Statement;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.PGConnection;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.formats.jdbc.JdbcSettings;

/** PostgreSQL's locks, policies, time limits and encodings. */
@Tag(Launcher.TAG)
class PostgresTest {
    private static final String ACTIVITY =
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'splitlab'";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--table | t | TRUNCATE t; INSERT INTO t SELECT generate_series(1, 8)",
                "--table | t | TRUNCATE low; INSERT INTO t SELECT generate_series(1, 4)",
                "--table | low_and_high | TRUNCATE high; INSERT INTO t SELECT generate_series(5, 8)",
                "--query | SELECT id FROM t | ALTER TABLE t ALTER v TYPE BIGINT"
            })
    void anImportThatStartsDuringAReloadWaitsForIt(String option, String source, String reload) throws Exception {
        try (Scratch db = partitioned();
                Connection loader = db.connect();
                Statement statement = loader.createStatement()) {
            loader.setAutoCommit(false);
            statement.execute(reload);
            Future<Imported> running = db.start(option, source, "--columns", "id", "--split-by", "id", "--validate");
            db.awaitValue(ACTIVITY + " AND wait_event_type = 'Lock'", 1);
            loader.commit();

            assertThat(running.get().lines()).containsExactly("1", "2", "3", "4", "5", "6", "7", "8");
        }
    }

    @Test
    void aReloadOfATableThatOnlyAFunctionReadsIsAnError() throws Exception {
        try (Scratch db = partitioned()
                        .sql("CREATE FUNCTION ids() RETURNS SETOF INT STABLE LANGUAGE plpgsql"
                                + " AS $$ BEGIN RETURN QUERY SELECT id FROM t; END $$");
                Connection loader = db.connect();
                Statement statement = loader.createStatement()) {
            loader.setAutoCommit(false);
            statement.execute("TRUNCATE low; INSERT INTO t SELECT generate_series(1, 4)");
            Future<Imported> running = db.start("--query", "SELECT * FROM ids()");
            db.awaitValue(ACTIVITY + " AND wait_event_type = 'Lock'", 1);
            loader.commit();

            assertThatThrownBy(running::get).hasMessageContaining("The table low was truncated");
            assertThat(db.hasOutput()).isFalse();
        }
    }

    @Test
    void aSchemaThatIsSwappedDuringTheImportIsAnError() throws Exception {
        try (Scratch db =
                sixtyRows().sql("CREATE SCHEMA stage", "CREATE TABLE stage.t AS SELECT -id AS id FROM live.t")) {
            Future<Imported> running = db.start("--table", "live.t", "-m", 60);
            db.awaitPartFile();
            db.sql("ALTER SCHEMA live RENAME TO old; ALTER SCHEMA stage RENAME TO live");

            assertThatThrownBy(running::get)
                    .hasMessageContaining("The table live.t was truncated, rewritten or replaced");
        }
    }

    @Test
    void aChildTableThatIsCreatedDuringTheImportDoesNoHarm() throws Exception {
        try (Scratch db = sixtyRows()) {
            Future<Imported> running = db.start("--table", "live.t", "-m", 60);
            db.awaitPartFile();
            db.sql("CREATE TABLE child () INHERITS (live.t)", "INSERT INTO child VALUES (61)");

            assertThat(running.get().result().rowsPerMap()).hasSize(60).containsOnly(1L);
        }
    }

    @Test
    void anAlterTableWaitsForOneMapsTimeoutAndNotForEachOnes() throws Exception {
        try (Scratch db = sixtyRows().set(JdbcSettings.LOCK_TIMEOUT, 1)) {
            Future<Imported> running = db.start("--table", "live.t", "-m", 60);
            db.awaitPartFile();
            db.sql("SET lock_timeout = '30s'", "ALTER TABLE live.t ADD z INT");

            assertThatThrownBy(running::get).hasMessageContaining("holds or awaits a lock");
        }
    }

    @Test
    void aWaitForALockEndsInAnError() throws Exception {
        try (Scratch db = partitioned().set(JdbcSettings.LOCK_TIMEOUT, 1);
                Connection loader = db.connect();
                Statement statement = loader.createStatement()) {
            loader.setAutoCommit(false);
            statement.execute("TRUNCATE t");

            assertThatThrownBy(() -> db.table("t")).hasMessageContainingAll("lock", JdbcSettings.LOCK_TIMEOUT);
        }
    }

    @Test
    void aPolicyThatHidesRowsIsRefusedUnlessAskedFor() throws Exception {
        try (Scratch db = partitioned()) {
            db.sql("ALTER TABLE t ENABLE ROW LEVEL SECURITY", "CREATE POLICY few ON t USING (id < 3)");
            String asReader = db.url() + "&options=-c%20role=pg_read_all_data";

            assertThatThrownBy(() -> db.runOn(asReader, new Configuration(), "--table", "t", "--validate"))
                    .hasMessageContainingAll(
                            "row-level security",
                            Launcher.isChosen() ? "--enable-row-security" : JdbcSettings.ROW_SECURITY);
            assertThat(db.hasOutput()).isFalse();
            assertThat(db.runOn(asReader, new Configuration(), "--table", "t", "--enable-row-security")
                            .lines())
                    .containsExactly("1,", "2,");
        }
    }

    @Test
    void aStatementTimeoutDoesNotApply() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql("DO $$ BEGIN EXECUTE format('ALTER ROLE CURRENT_USER IN DATABASE %I SET statement_timeout = 200',"
                    + " current_database()); END $$");

            assertThat(db.run("--query", "SELECT 1 FROM pg_sleep(0.3)").lines()).containsExactly("1");
        }
    }

    @Test
    void theRemedyForSqlAsciiBytesWorks() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES, " ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0")) {
            db.sql("CREATE TABLE t AS SELECT convert_from('caf\\351', 'SQL_ASCII') AS name");

            String message = catchThrowable(() -> db.table("t")).getMessage();
            assertThat(message).contains("SQL_ASCII");
            String remedy = message.replaceFirst(".* as in (.*)\\.$", "$1");
            assertThat(db.run("--query", "SELECT " + remedy + " FROM t").lines())
                    .containsExactly("café");
        }
    }

    @Test
    void theServerLoadsAValueWithALineThatEndsPsqlsInput() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES);
                Connection connection = db.connect()) {
            db.sql("CREATE TABLE t AS SELECT E'a\\n\\\\.\\nb' AS v", "CREATE TABLE loaded (LIKE t)");

            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(
                            "COPY loaded FROM STDIN CSV",
                            new StringReader(db.table("t").text()));
            assertThat(db.value("SELECT v FROM loaded")).isEqualTo("a\n\\.\nb");
        }
    }

    /** Its maps run one after another. */
    private static Scratch sixtyRows() throws Exception {
        return new Scratch(Engine.POSTGRES)
                .set("mapreduce.local.map.tasks.maximum", 1)
                .sql(
                        "CREATE SCHEMA live",
                        "CREATE TABLE live.t (id INT PRIMARY KEY)",
                        "INSERT INTO live.t SELECT generate_series(1, 60)");
    }

    private static Scratch partitioned() throws Exception {
        return new Scratch(Engine.POSTGRES)
                .sql(
                        "CREATE TABLE t (id INT PRIMARY KEY, v INT) PARTITION BY RANGE (id)",
                        "CREATE TABLE low PARTITION OF t FOR VALUES FROM (1) TO (5)",
                        "CREATE TABLE high PARTITION OF t FOR VALUES FROM (5) TO (9)",
                        "CREATE VIEW low_and_high AS SELECT id FROM t",
                        "INSERT INTO t SELECT generate_series(1, 8)");
    }
}
