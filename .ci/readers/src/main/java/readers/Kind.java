package readers;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;

/** What a consumer takes a column for, with the type that each reader is given for it in a CSV file. */
enum Kind {
    BOOLEAN("BOOLEAN", "BOOLEAN", "boolean"),
    INTEGER("BIGINT", "BIGINT", "bigint"),
    DECIMAL("DECIMAL(38, %d)", "DECIMAL(38, %d)", "numeric"),
    FLOAT("FLOAT", "FLOAT", "real"),
    DOUBLE("DOUBLE", "DOUBLE", "double precision"),
    /** Expected in hexadecimal. Only psql knows the CSV's {@code \x00ff}; the others decode it from a string. */
    BYTES("STRING", "VARCHAR", "bytea"),
    DATE("DATE", "DATE", "date"),
    TIMESTAMP("TIMESTAMP_NTZ", "TIMESTAMP", "timestamp"),
    INSTANT("TIMESTAMP", "TIMESTAMPTZ", "timestamptz"),
    // The rest are strings in Parquet.
    TEXT("STRING", "VARCHAR", "text"),
    WIDE_DECIMAL("STRING", "VARCHAR", "numeric"),
    TIME("STRING", "TIME", "time"),
    UUID("STRING", "UUID", "uuid"),
    JSON("STRING", "JSON", "json");

    final String spark;
    final String duckDb;
    final String postgres;

    Kind(String spark, String duckDb, String postgres) {
        this.spark = spark;
        this.duckDb = duckDb;
        this.postgres = postgres;
    }

    boolean isStringInParquet() {
        return compareTo(TEXT) >= 0;
    }

    /** The value of a case's text, in which dates and times are ISO 8601. */
    Object expected(String text) {
        return switch (this) {
            case DATE -> number(LocalDate.parse(text).toEpochDay());
            case TIMESTAMP -> micros(LocalDateTime.parse(text).toInstant(ZoneOffset.UTC));
            case INSTANT -> micros(Instant.parse(text));
            default -> read(text);
        };
    }

    /** The value of a reader's text, in which dates are days since 1970, and times are microseconds. */
    Object read(String text) {
        return switch (this) {
            case INTEGER, DECIMAL, WIDE_DECIMAL, DATE, TIMESTAMP, INSTANT -> new BigDecimal(text).stripTrailingZeros();
            case FLOAT -> Float.valueOf(inJavaSpelling(text));
            case DOUBLE -> Double.valueOf(inJavaSpelling(text));
            case BYTES -> text.toLowerCase(Locale.ROOT);
            default -> text;
        };
    }

    private static String inJavaSpelling(String number) {
        return number.replaceFirst("inf$", "Infinity").replaceFirst("^-?nan$", "NaN");
    }

    private static BigDecimal micros(Instant time) {
        return number(time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000);
    }

    private static BigDecimal number(long value) {
        return BigDecimal.valueOf(value).stripTrailingZeros();
    }
}
