package readers;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * A database of this run's own.
 *
 * @param serverUrl of the database that it was created from; empty if it is a file
 */
record Database(String name, String url, String serverUrl) implements AutoCloseable {
    private static final String OWN_NAME = "readers_" + ProcessHandle.current().pid();

    static Database inFile(String name, Path directory) {
        return new Database(name, "jdbc:" + name + ":" + directory.resolve(name + "-data"), "");
    }

    static Database onServer(String name, String serverUrl) throws SQLException {
        execute(serverUrl, List.of("CREATE DATABASE " + OWN_NAME));
        return new Database(name, serverUrl.replaceFirst("(//[^/]*/)[^?]*", "$1" + OWN_NAME), serverUrl);
    }

    /** What the import needs to reach it. splitlab comes with the drivers of H2 and PostgreSQL. */
    List<String> importOptions() throws SQLException {
        String jar = DriverManager.getDriver(url)
                .getClass()
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        return name.equals("h2") || name.equals("postgresql")
                ? List.of("--connect", url)
                : List.of("--connect", url, "-libjars", jar);
    }

    void execute(List<String> statements) throws SQLException {
        execute(url, statements);
    }

    private static void execute(String url, List<String> statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    /** A query's rows, with each value as text. */
    static List<List<String>> query(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    row.add(result.getString(i));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    @Override
    public void close() throws SQLException {
        if (!serverUrl.isEmpty()) {
            execute(serverUrl, List.of("DROP DATABASE " + OWN_NAME));
        }
    }
}
