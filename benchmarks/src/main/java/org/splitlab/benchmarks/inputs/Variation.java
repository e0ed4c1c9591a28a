package org.splitlab.benchmarks.inputs;

import java.sql.Statement;

/** Orders of a shape that the generator lacks. H2 derives the table from the generator's, and DuckDB the expected rows. */
public enum Variation {
    /** Two keys in three are missing, and every name and note has letters of two and three bytes. */
    GAPS_AND_UNICODE(
            "id",
            "id * 3 + MOD(quantity, 3) AS id, '顧客 ' || customer AS customer, quantity, price, ordered_at,"
                    + " REPLACE(note, 'e', 'é') || ' заказ' AS note"),
    /** The first column of the key has two values, so its index alone narrows no split down. */
    COMPOUND_KEY("quantity, id", "id, customer, MOD(quantity, 2) + 1 AS quantity, price, ordered_at, note");

    private final String primaryKey;
    private final String columns;

    Variation(String primaryKey, String columns) {
        this.primaryKey = primaryKey;
        this.columns = columns;
    }

    String selectFrom(String orders) {
        return "SELECT " + columns + " FROM " + orders;
    }

    Database.Loader of(Database.Loader generator) {
        return (h2, table) -> {
            generator.load(h2, "generated");
            try (Statement statement = h2.createStatement()) {
                statement.execute("""
                    CREATE TABLE %s (id BIGINT, customer VARCHAR(50), quantity INTEGER, price DECIMAL(12, 2),
                        ordered_at TIMESTAMP(3), note VARCHAR(200), PRIMARY KEY (%s)) AS %s;
                    DROP TABLE generated""".formatted(table, primaryKey, selectFrom("generated")));
            }
        };
    }
}
