package org.splitlab.dbimport;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;
import org.splitlab.jobs.JobProgress;
import picocli.CommandLine;

/** A new, empty database and a folder for imports from it. Closing removes both. */
final class Scratch implements AutoCloseable {
    private final Engine engine;
    private final String name = "splitlab_" + Long.toHexString(System.nanoTime());
    private final String url;
    private final Path folder;
    private int outputs;

    /** A finished import. */
    record Imported(ImportResult result, Path folder) {
        List<Path> parts() throws IOException {
            try (Stream<Path> files = Files.list(folder)) {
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
        this.engine = engine;
        if (engine != Engine.H2) {
            execute(engine.serverUrl(), "CREATE DATABASE " + name);
        }
        folder = Files.createTempDirectory(name);
        url = engine == Engine.H2
                ? "jdbc:h2:" + folder.resolve("db")
                : engine.serverUrl().replaceFirst("/\\w*\\?", "/" + name + "?");
    }

    String url() {
        return url;
    }

    Path folder() {
        return folder;
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(engine == Engine.H2 ? url + ";MAX_COMPACT_TIME=0" : url);
    }

    /** Runs statements in standard SQL: names in double quotes, and no escapes in strings. */
    Scratch sql(String... statements) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            if (engine == Engine.MARIADB) {
                statement.execute(
                        "SET sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES', time_zone = '+00:00'");
            }
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
        return this;
    }

    /** What stands after FROM for the numbers from 1, in a column n. */
    String series(int count) {
        return switch (engine) {
            case H2 -> "SYSTEM_RANGE(1, " + count + ") s(n)";
            case POSTGRES -> "generate_series(1::bigint, " + count + ") s(n)";
            case MARIADB -> "(SELECT seq AS n FROM seq_1_to_" + count + ") s";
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
        Path target = folder.resolve("out" + ++outputs);
        ImportOptions parsed =
                options(Stream.concat(Stream.of("--connect", connect, "--target-dir", target), Stream.of(options))
                        .toArray());
        return new Imported(ImportJob.run(conf, parsed, JobProgress.UNHEARD), target);
    }

    /** Whether any import has left an output, or a part of one. */
    boolean hasOutput() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.anyMatch(file -> file.getFileName().toString().matches("out\\d+|part-.*"));
        }
    }

    static ImportOptions options(Object... arguments) {
        ImportOptions options = new ImportOptions();
        new CommandLine(options)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return options;
    }

    @Override
    public void close() throws SQLException {
        FileUtil.fullyDelete(folder.toFile());
        if (engine != Engine.H2) {
            execute(engine.serverUrl(), "DROP DATABASE " + name + (engine == Engine.POSTGRES ? " WITH (FORCE)" : ""));
        }
    }

    private static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
