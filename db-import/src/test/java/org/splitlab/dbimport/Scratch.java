package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.mapreduce.Job;
import org.h2.tools.Server;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.jobs.JobProgress;

/** A new, empty database and a directory for imports from it. Closing removes both. */
final class Scratch implements AutoCloseable {
    private static Server h2Server;

    private final Engine engine;
    private final String name = "splitlab_" + Long.toHexString(System.nanoTime());
    private final String url;
    private final Path directory;
    private final Map<String, String> settings = new HashMap<>();
    private int outputs;

    /** A finished import. */
    record Imported(ImportResult result, Path directory) {
        List<Path> parts() throws IOException {
            try (Stream<Path> files = Files.list(directory)) {
                return files.filter(file -> file.getFileName().toString().startsWith("part-m-"))
                        .sorted()
                        .toList();
            }
        }

        String text() throws IOException {
            StringBuilder text = new StringBuilder();
            for (Path part : parts()) {
                text.append(Files.readString(part));
            }
            return text.toString();
        }

        List<String> lines() throws IOException {
            return text().lines().toList();
        }

        /** The rows of the largest map, over the mean of this many maps. */
        double imbalance(int maps) {
            return Collections.max(result.rowsPerMap()) * (double) maps / result.rows();
        }
    }

    Scratch(Engine engine) throws IOException, SQLException {
        this(engine, "");
    }

    /** @param options what follows the name in a server's CREATE DATABASE */
    Scratch(Engine engine, String options) throws IOException, SQLException {
        this.engine = engine;
        if (!engine.isEmbedded()) {
            execute(engine.serverUrl(), "CREATE DATABASE " + name + options);
        }
        directory = Files.createTempDirectory(name);
        url = switch (engine) {
            case H2 -> "jdbc:h2:" + directory.resolve("db");
            case SQLITE -> "jdbc:sqlite:" + directory.resolve("db");
            // The last lets a SELECT do without FROM.
            case HSQLDB -> "jdbc:hsqldb:mem:" + name + ";sql.syntax_pgs=true";
            default -> engine.serverUrl().replaceFirst("/\\w*\\?", "/" + name + "?");
        };
    }

    /** A setting for all later imports. */
    Scratch set(String key, Object value) {
        settings.put(key, value.toString());
        return this;
    }

    String url() {
        return url;
    }

    /** A URL by which an H2 file can be read while it is being written. */
    String serverUrl() throws SQLException {
        synchronized (Scratch.class) {
            if (engine == Engine.H2 && h2Server == null) {
                h2Server = Server.createTcpServer("-tcpPort", "0", "-tcpDaemon").start();
            }
        }
        return engine == Engine.H2
                ? url.replace("jdbc:h2:", "jdbc:h2:tcp://127.0.0.1:" + h2Server.getPort() + "/")
                : url;
    }

    Path directory() {
        return directory;
    }

    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(engine == Engine.H2 ? url + ";MAX_COMPACT_TIME=0" : url);
        if (engine == Engine.SQLITE) {
            SqliteFunctions.addTo(connection);
        }
        return connection;
    }

    /** Runs statements in standard SQL: names in double quotes, and no escapes in strings. */
    Scratch sql(String... statements) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            if (engine.isMariaDb()) {
                statement.execute(
                        "SET sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES', time_zone = '+00:00'");
            }
            for (String sql : statements) {
                statement.execute(
                        engine == Engine.HSQLDB
                                ? sql.replaceFirst("^(CREATE TABLE .*? AS )(SELECT .*)", "$1($2) WITH DATA")
                                : sql);
            }
        }
        return this;
    }

    /** The first value that a query returns, as text. */
    String value(String query) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            return row.next() ? row.getString(1) : null;
        }
    }

    /** Waits until the query returns this value. */
    void awaitValue(String query, Object expected) throws SQLException, InterruptedException {
        for (int tries = 0; tries < 1200 && !expected.toString().equals(value(query)); tries++) {
            Thread.sleep(50);
        }
        assertThat(value(query)).as(query).isEqualTo(expected.toString());
    }

    /** Waits until a running import has begun its first file. */
    void awaitPartFile() throws InterruptedException {
        for (int tries = 0; tries < 12_000 && !holdsPartFile(directory.toFile()); tries++) {
            Thread.sleep(5);
        }
    }

    /** Unlike a walk, it doesn't mind directories that vanish. */
    private static boolean holdsPartFile(java.io.File directory) {
        return Stream.of(Objects.requireNonNullElse(directory.listFiles(), new java.io.File[0]))
                .anyMatch(file -> file.getName().startsWith("part-") || holdsPartFile(file));
    }

    /** Starts an import that goes on while the test does. */
    Future<Imported> start(Object... options) {
        FutureTask<Imported> running = new FutureTask<>(() -> run(options));
        new Thread(running).start();
        return running;
    }

    /** What stands after FROM for the numbers from 1, in a column n. */
    String series(int count) {
        return switch (engine) {
            case H2 -> "SYSTEM_RANGE(1, " + count + ") s(n)";
            case POSTGRES -> "generate_series(1::bigint, " + count + ") s(n)";
            case MARIADB, MYSQL -> "(SELECT seq AS n FROM seq_1_to_" + count + ") s";
            case SQLITE ->
                "(WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s WHERE n < " + count
                        + ") SELECT n FROM s) s";
            case HSQLDB -> "UNNEST(SEQUENCE_ARRAY(CAST(1 AS BIGINT), " + count + ", 1)) s(n)";
        };
    }

    Imported table(String table, Object... options) throws IOException, InterruptedException {
        return run(
                Stream.concat(Stream.of("--table", table), Stream.of(options)).toArray());
    }

    Imported run(Object... options) throws IOException, InterruptedException {
        return runOn(url, new Configuration(), options);
    }

    Imported runOn(String connect, Configuration conf, Object... options) throws IOException, InterruptedException {
        Path target = directory.resolve("out" + ++outputs);
        Object[] arguments = Stream.concat(Stream.of("--connect", connect, "--target-dir", target), Stream.of(options))
                .toArray();
        if (Launcher.isChosen()) {
            return new Imported(Launcher.runImport(settings, arguments), target);
        }
        settings.forEach(conf::set);
        return new Imported(ImportJob.run(conf, Arguments.toSpec(arguments), JobProgress.UNHEARD), target);
    }

    /** Whether any import has left an output, or a part of one. */
    boolean hasOutput() throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.anyMatch(file -> file.getFileName().toString().matches("out\\d+|part-.*"));
        }
    }

    /** An import's job, set up but not submitted. */
    record Prepared(Job job, Snapshot snapshot) implements AutoCloseable {
        @Override
        public void close() {
            snapshot.close();
        }
    }

    static Prepared prepare(Configuration conf, Object... arguments) throws IOException {
        Job job = Job.getInstance(conf);
        ImportJob.configure(job, Arguments.toSpec(arguments));
        return new Prepared(job, Snapshot.hold(job));
    }

    @Override
    public void close() throws SQLException {
        FileUtil.fullyDelete(directory.toFile());
        if (engine == Engine.HSQLDB) {
            execute(url, "SHUTDOWN");
        } else if (!engine.isEmbedded()) {
            execute(engine.serverUrl(), "DROP DATABASE " + name + (engine == Engine.POSTGRES ? " WITH (FORCE)" : ""));
        }
    }

    static void execute(String url, String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
