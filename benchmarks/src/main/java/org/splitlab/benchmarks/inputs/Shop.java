package org.splitlab.benchmarks.inputs;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;

/** A PostgreSQL schema with a table of orders and 50 small tables. */
public record Shop(Orders orders) {
    private static final int SMALL_TABLES = 50;
    private static final int SMALL_ROWS = 1000;

    /** The schema is the connection's own. */
    public String url() throws Exception {
        String schema = "shop_" + orders.rows();
        return orders.database().urlWith(schema + ".orders", (connection, table) -> load(connection, schema))
                + "&currentSchema=" + schema;
    }

    private void load(Connection connection, String schema) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("DROP SCHEMA IF EXISTS %1$s CASCADE; CREATE SCHEMA %1$s".formatted(schema));
            for (int n = 1; n <= SMALL_TABLES; n++) {
                statement.execute("""
                        CREATE TABLE %1$s.small_%2$d (id INT PRIMARY KEY, name TEXT, amount INT);
                        INSERT INTO %1$s.small_%2$d SELECT id, 'item ' || id, id * %2$d FROM generate_series(1, %3$d) id""".formatted(schema, n, SMALL_ROWS));
            }
        }
        orders.generator().load(connection, schema + ".orders");
    }

    public String rightFingerprint() throws Exception {
        StringBuilder fingerprint = new StringBuilder(orders.rightFingerprint());
        for (int n = 1; n <= SMALL_TABLES; n++) {
            int factor = n;
            fingerprint
                    .append("; ")
                    .append(LineDigest.of(IntStream.rangeClosed(1, SMALL_ROWS)
                            .mapToObj(id -> id + ",item " + id + "," + id * factor)));
        }
        return fingerprint.toString();
    }

    public String csvFingerprint(Path warehouse, String dialect) throws Exception {
        StringBuilder fingerprint =
                new StringBuilder(orders.csvFingerprint(warehouse.resolve("orders/part-*"), dialect));
        for (int n = 1; n <= SMALL_TABLES; n++) {
            fingerprint.append("; ").append(LineDigest.ofParts(warehouse.resolve("small_" + n)));
        }
        return fingerprint.toString();
    }
}
