package org.splitlab.formats.jdbc.types;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import org.apache.hadoop.io.Text;

/**
 * What a column's values are, in terms that hold for every database and every output format. A value that its type's
 * Java class can't hold, such as the date {@code infinity} or {@code 0000-00-00}, is a {@link String}.
 */
public enum ValueType {
    /** A {@link Boolean}. */
    BOOLEAN,
    /** A {@link Long} that fits 32 bits. */
    INT32,
    /** A {@link Long}. */
    INT64,
    /** A {@link BigDecimal} that is a whole number below 2^64. */
    UNSIGNED_INT64,
    /** A {@link BigDecimal}. */
    DECIMAL,
    /** A {@link Float}. */
    FLOAT,
    /** A {@link Double}. */
    DOUBLE,
    /** A {@link String}, or a {@link Text} from a bulk read, which saves decoding and encoding its UTF-8. */
    TEXT,
    /** As {@link #TEXT}. */
    JSON,
    /** A {@code byte[]}. */
    BINARY,
    /** A {@link LocalDate}. */
    DATE,
    /** A {@link LocalTime}. */
    TIME,
    /** A {@link LocalDateTime}. */
    TIMESTAMP,
    /** An {@link OffsetDateTime}. */
    INSTANT,
    /** A {@link List} of values. */
    ARRAY,
    /** Each value has a type of its own, as in SQLite. */
    ANY
}
