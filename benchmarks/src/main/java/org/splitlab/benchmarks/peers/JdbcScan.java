package org.splitlab.benchmarks.peers;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;

/** {@code JdbcScan URL QUERY…} fetches every value of the queries side by side, and prints only the number of rows. */
public final class JdbcScan {
    private JdbcScan() {}

    public static void main(String[] args) {
        System.out.println(Arrays.stream(args, 1, args.length)
                .parallel()
                .mapToLong(query -> scan(args[0], query))
                .sum());
    }

    private static long scan(String url, String query) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.setFetchSize(10_000);
            long count = 0;
            try (ResultSet rows = statement.executeQuery(query)) {
                int columns = rows.getMetaData().getColumnCount();
                for (; rows.next(); count++) {
                    for (int column = 1; column <= columns; column++) {
                        rows.getString(column);
                    }
                }
            }
            return count;
        } catch (SQLException e) {
            throw new IllegalStateException(query, e);
        }
    }
}
