package org.splitlab.formats.jdbc.types;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;

/** Takes the values that a {@link ValueReader} reads, each by the method for its type. */
public interface ValueSink {
    void bool(boolean value);

    void integer(long value);

    void decimal(BigDecimal value);

    void real(float value);

    void doublePrecision(double value);

    /** Text, or PostgreSQL's text for a value that no Java type holds, such as the date {@code 0000-00-00}. */
    void text(String value);

    void binary(byte[] value);

    void date(LocalDate value);

    void time(LocalTime value);

    void timestamp(LocalDateTime value);

    void instant(OffsetDateTime value);

    /** The result has one row for each element, with its value in the second column. */
    void array(ResultSet elements, ColumnMapping element) throws SQLException;
}
