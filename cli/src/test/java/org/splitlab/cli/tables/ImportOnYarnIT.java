package org.splitlab.cli.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;

/** What only a cluster shows: a database file that has to travel, and maps that wait or are killed. */
@Tag("slow")
class ImportOnYarnIT {
    private static final String SLEEPING_MAPS =
            "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query LIKE 'COPY %on_yarn%'";

    @TempDir
    Path directory;

    @Test
    void sqliteCommitsThatAreStillInItsLogReachTheMaps() throws Exception {
        String url = "jdbc:sqlite:" + directory.resolve("my shop.db");
        Path driver = Path.of(org.sqlite
                .JDBC
                .class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (Connection application = DriverManager.getConnection(url);
                Statement statement = application.createStatement()) {
            statement.executeUpdate(
                    "PRAGMA journal_mode = WAL; CREATE TABLE t (id INTEGER PRIMARY KEY, v);"
                            + " INSERT INTO t VALUES (1, 0.5), (2, 'n/a' || char(10)); CREATE TABLE \"_a:b\" (id INTEGER PRIMARY KEY);"
                            + " WITH s(n) AS (SELECT 1 UNION SELECT n + 1 FROM s LIMIT 2000) INSERT INTO \"_a:b\" SELECT n FROM s");
            assertThat(directory.resolve("my shop.db-wal")).isNotEmptyFile();

            YarnCluster cluster = YarnCluster.shared();
            JsonNode result = cluster.hadoopJar(
                            "import-all-tables",
                            "-libjars",
                            driver,
                            "--connect",
                            url,
                            "--warehouse-dir",
                            "/sqlite",
                            "--fields-terminated-by=\\001",
                            "--escaped-by=/",
                            "--hive-delims-replacement=\002",
                            "--ddl=" + directory.resolve("shop.sql"),
                            "--validate",
                            "--json")
                    .succeeded()
                    .json();

            assertThat(result.get("maps").asInt()).isEqualTo(2);
            assertThat(cluster.read(new org.apache.hadoop.fs.Path("/sqlite/t/part-m-00000")))
                    .isEqualTo("1\0010.5\n2\001n//a\002\n");
            assertThat(directory.resolve("shop.sql")).content().containsPattern("LOCATION 'hdfs://[^/]+/sqlite/t'");
            assertThat(cluster.read(new org.apache.hadoop.fs.Path(
                            result.at("/tables/0/output").asText(), "part-m-00001")))
                    .endsWith("\n2000\n");
        }
    }

    @Test
    void aSilentQueryOutlastsTheTaskTimeoutAndEndsWithItsJob() throws Exception {
        String url = System.getenv("SPLITLAB_POSTGRES_URL");
        Assumptions.assumeTrue(url != null || System.getenv("CI") != null, "SPLITLAB_POSTGRES_URL is not set");
        YarnCluster cluster = YarnCluster.shared();
        try (Connection connection = DriverManager.getConnection(url);
                Packaged job = new Packaged(cluster.hadoopJarCommand(
                        "import",
                        "-Dmapreduce.task.timeout=12000",
                        "-Dmapreduce.task.timeout.check-interval-ms=500",
                        "-Dmapreduce.map.maxattempts=1",
                        "--connect",
                        url,
                        "--query",
                        "SELECT CASE WHEN current_query() LIKE 'COPY%' THEN pg_sleep(600)::text END AS on_yarn",
                        "--target-dir",
                        "/silent"))) {
            await(connection, SLEEPING_MAPS + " AND now() - query_start > '15 s'", 1, job);

            job.process().destroy();
            await(connection, SLEEPING_MAPS, 0, null);
        }
    }

    /** Fails if the job ends first. */
    private static void await(Connection connection, String query, int count, Packaged job) throws Exception {
        for (int tries = 0; tries < 1200; tries++) {
            try (Statement statement = connection.createStatement();
                    ResultSet row = statement.executeQuery(query)) {
                if (row.next() && row.getInt(1) == count) {
                    return;
                }
            }
            if (job != null && !job.process().isAlive()) {
                throw new AssertionError(job.await());
            }
            Thread.sleep(100);
        }
        throw new AssertionError(query + " never gave " + count);
    }
}
