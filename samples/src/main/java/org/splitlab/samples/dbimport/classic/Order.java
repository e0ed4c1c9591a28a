package org.splitlab.samples.dbimport.classic;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;

/** One row of the table {@code orders}. Any column may be NULL, which {@code getInt} and its like would turn into 0. */
public class Order implements DBWritable {
    public static final String COLUMNS = "id, customer, quantity, price, ordered_at, note";

    private static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-MM-dd HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT);

    private Optional<String> id = Optional.empty();
    private Optional<String> customer = Optional.empty();
    private Optional<Integer> quantity = Optional.empty();
    private Optional<BigDecimal> price = Optional.empty();
    // A java.sql.Timestamp would pass through this JVM's time zone, and move in the hour that a clock change skips.
    private Optional<LocalDateTime> orderedAt = Optional.empty();
    private Optional<String> note = Optional.empty();

    @Override
    public void readFields(ResultSet row) throws SQLException {
        id = Optional.ofNullable(row.getString("id"));
        customer = Optional.ofNullable(row.getString("customer"));
        quantity = Optional.ofNullable(row.getObject("quantity", Integer.class));
        price = Optional.ofNullable(row.getBigDecimal("price"));
        orderedAt = Optional.ofNullable(row.getObject("ordered_at", LocalDateTime.class));
        note = Optional.ofNullable(row.getString("note"));
    }

    @Override
    public void write(PreparedStatement statement) throws SQLException {
        throw new SQLFeatureNotSupportedException("Only DBOutputFormat writes rows, and these are only read.");
    }

    /** The values as text, in the order of {@link #COLUMNS}. */
    public List<Optional<String>> fields() {
        return Arrays.asList(
                id,
                customer,
                quantity.map(String::valueOf),
                price.map(BigDecimal::toPlainString),
                orderedAt.map(TIMESTAMP::format),
                note);
    }
}
