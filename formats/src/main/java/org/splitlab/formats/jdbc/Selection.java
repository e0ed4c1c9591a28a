package org.splitlab.formats.jdbc;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * The rows and columns to read, as the user wrote them. Names follow SQL's rules: quotes keep letter case.
 *
 * <pre>{@code
 * Selection.ofQuery("SELECT * FROM orders JOIN customers USING (customer_id)").withSplitBy("id")
 * }</pre>
 *
 * <p>It is stored under Hadoop's own settings, and messages use their names: {@code mapreduce.jdbc.input.query} is the
 * query, and {@code mapreduce.jdbc.input.orderby} is {@code splitBy}.
 *
 * @param table a table or view; null if there is a query
 * @param query a SELECT, with or without Sqoop's {@code $CONDITIONS}
 * @param columns names separated by commas; null for all
 * @param where a condition in SQL
 * @param splitBy the columns to split by: names separated by commas; null for the primary key
 */
public record Selection(
        @Nullable String table,
        @Nullable String query,
        @Nullable String columns,
        @Nullable String where,
        @Nullable String splitBy) {
    public Selection {
        if ((table == null) == (query == null)) {
            throw new IllegalArgumentException("Select either a table or a query.");
        }
    }

    /** A whole table, split by its primary key. */
    public static Selection ofTable(String table) {
        return new Selection(table, null, null, null, null);
    }

    /** A query's result. One map reads it, unless it is given {@linkplain #withSplitBy columns to split by}. */
    public static Selection ofQuery(String query) {
        return new Selection(null, query, null, null, null);
    }

    /** The same rows, split by these columns. */
    public Selection withSplitBy(@Nullable String names) {
        return new Selection(table, query, columns, where, names);
    }

    /** The selection that a job was given. */
    public static Selection from(Configuration conf) {
        String query = read(conf, DBConfiguration.INPUT_QUERY);
        return new Selection(
                query == null ? read(conf, DBConfiguration.INPUT_TABLE_NAME_PROPERTY) : null,
                query,
                read(conf, DBConfiguration.INPUT_FIELD_NAMES_PROPERTY),
                read(conf, DBConfiguration.INPUT_CONDITIONS_PROPERTY),
                read(conf, DBConfiguration.INPUT_ORDER_BY_PROPERTY));
    }

    /** Makes it the selection that {@link #from} returns. */
    public void storeIn(Configuration conf) {
        write(conf, DBConfiguration.INPUT_TABLE_NAME_PROPERTY, table);
        write(conf, DBConfiguration.INPUT_QUERY, query);
        write(conf, DBConfiguration.INPUT_FIELD_NAMES_PROPERTY, columns);
        write(conf, DBConfiguration.INPUT_CONDITIONS_PROPERTY, where);
        write(conf, DBConfiguration.INPUT_ORDER_BY_PROPERTY, splitBy);
    }

    /** Raw, since Hadoop would otherwise expand a <code>${name}</code> inside a string of the SQL. */
    private static @Nullable String read(Configuration conf, String key) {
        String value = conf.getRaw(key);
        return value == null || value.isBlank() ? null : value;
    }

    private static void write(Configuration conf, String key, @Nullable String value) {
        if (value == null) {
            conf.unset(key);
        } else {
            conf.set(key, value);
        }
    }
}
