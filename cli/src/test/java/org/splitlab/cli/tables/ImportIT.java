package org.splitlab.cli.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.RemoteIterator;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;
import org.splitlab.formats.jdbc.connection.JdbcUrl;
import org.splitlab.testdata.TableGenerator;

/** The packaged import: on YARN, with a driver from -libjars, and on a small heap. */
class ImportIT {
    private static final String PASSWORD = "correct-horse-battery";

    @TempDir
    Path directory;

    @Test
    @Tag("slow")
    void anH2FileReachesYarnWithoutItsPasswordAndSurvivesARetry() throws Exception {
        TableGenerator table = new TableGenerator(8000, TableGenerator.Keys.EVEN, 1);
        String url = table.createH2(directory.resolve("my shop"));
        execute(
                url,
                "CREATE USER ada PASSWORD '" + PASSWORD + "'",
                "GRANT SELECT ON orders TO ada",
                "CREATE ALIAS property FOR 'java.lang.System.getProperty(java.lang.String)'");
        // The second map's first attempt divides by zero once it has written most of its rows.
        String failOnce =
                "CASE WHEN id = 7900 AND property('sun.java.command') LIKE 'org.apache.hadoop.mapred.YarnChild %_m_000001_0 %' THEN 1 / (id - 7900) ELSE 1 END = 1";
        YarnCluster cluster = YarnCluster.shared();
        FileSystem hdfs = cluster.fileSystem();

        Map<String, String> staged = new HashMap<>();
        try (Packaged job = new Packaged(cluster.hadoopJarCommand(
                "import",
                "--connect",
                url + ";PASSWORD=" + PASSWORD,
                "--username",
                "ada",
                "--table",
                "orders",
                "--where",
                failOnce,
                "-m",
                2,
                "--as-parquetfile",
                "--validate",
                "--target-dir",
                "/import",
                "--json",
                "--verbose"))) {
            while (!job.process().waitFor(1, TimeUnit.SECONDS)) {
                readStagedFiles(cluster, staged);
            }
            Packaged.Result result = job.await().succeeded();
            assertThat(result.json().get("rowsPerMap")).hasToString("[4000,4000]");
            assertThat(result.json().get("validated").asBoolean()).isTrue();
            assertThat(result.err()).doesNotContain(PASSWORD);
        }
        assertThat(hdfs.listStatus(new org.apache.hadoop.fs.Path("/import")))
                .extracting(file -> file.getPath().getName())
                .containsExactly("_SUCCESS", "part-m-00000.parquet", "part-m-00001.parquet");

        readStagedFiles(cluster, staged);
        assertThat(staged.keySet())
                .anyMatch(name -> name.endsWith("job.xml"))
                .anyMatch(name -> name.endsWith("shop.mv.db"));
        staged.put("logs", cluster.logsOfLastJob());
        assertThat(staged.values().stream().anyMatch(text -> text.contains("Division by zero")))
                .as("an attempt failed")
                .isTrue();
        assertThat(staged.keySet()).noneMatch(name -> staged.get(name).contains(PASSWORD));
    }

    @Test
    void aTableFarLargerThanTheHeapStreams() throws Exception {
        String url = "jdbc:h2:" + directory.resolve("wide");
        execute(url, "CREATE TABLE t (id INT PRIMARY KEY) AS SELECT x FROM SYSTEM_RANGE(1, 6500)");
        ProcessBuilder command = Packaged.launcher(
                "import",
                "--connect",
                url,
                "--query",
                "SELECT id, REPEAT('xxxxxxxxx' || MOD(id, 10), 10000) AS v FROM t",
                "--split-by",
                "id",
                "--target-dir",
                directory.resolve("out"),
                "--json");
        command.environment().put("JAVA_OPTS", "-Xmx64m");

        assertThat(Packaged.run(command).succeeded().json().get("bytes").asLong())
                .isGreaterThan(650_000_000L);
    }

    @Test
    void mariaDbsDriverComesByLibjarsAndItsPasswordFromThePrompt() throws Exception {
        String url = System.getenv("SPLITLAB_MARIADB_URL");
        Assumptions.assumeTrue(url != null || System.getenv("CI") != null, "SPLITLAB_MARIADB_URL is not set");
        JdbcUrl server = JdbcUrl.parse(url);
        Path driver = Path.of(org.mariadb.jdbc.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path typed =
                Files.writeString(directory.resolve("typed"), server.secrets().get("password") + "\n");

        Packaged.Result result = Packaged.run(Packaged.launcher(
                        "import",
                        "-libjars",
                        driver,
                        "--connect",
                        server,
                        "-P",
                        "--query",
                        "SELECT seq FROM seq_1_to_10",
                        "--split-by",
                        "seq",
                        "-m",
                        2,
                        "--validate",
                        "--target-dir",
                        directory.resolve("out"),
                        "--json")
                .redirectInput(typed.toFile()));

        assertThat(result.succeeded().json().get("rowsPerMap")).hasToString("[5,5]");
    }

    private static void execute(String url, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static void readStagedFiles(YarnCluster cluster, Map<String, String> staged) throws IOException {
        try {
            for (RemoteIterator<LocatedFileStatus> files =
                            cluster.fileSystem().listFiles(cluster.stagingDirectory(), true);
                    files.hasNext(); ) {
                org.apache.hadoop.fs.Path file = files.next().getPath();
                if (!file.getName().endsWith(".jar")) {
                    try (InputStream in = cluster.fileSystem().open(file)) {
                        staged.put(file.toString(), new String(in.readAllBytes(), ISO_8859_1));
                    }
                }
            }
        } catch (IOException expected) {
            // The job writes, moves and removes these files while we read them; the next round tries again.
        }
    }
}
