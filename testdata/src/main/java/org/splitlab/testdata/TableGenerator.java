package org.splitlab.testdata;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A seeded table of orders, of any size, with six columns. The same arguments always give the same rows. */
public record TableGenerator(long rows, Keys keys, long seed) {
    public static final String TABLE = "orders";
    public static final List<String> COLUMNS = List.of("id", "customer", "quantity", "price", "ordered_at", "note");

    /** The table that {@code import} reads when it is given no database. Its skew shows what balanced splits are for. */
    public static final TableGenerator SAMPLE = new TableGenerator(1000, Keys.SKEWED, 1);

    private static final int ROWS_PER_INSERT = 200;
    private static final int INSERTS_PER_COMMIT = 50;
    private static final LocalDateTime FIRST_ORDER = LocalDateTime.of(2020, 1, 1, 0, 0);
    private static final long ORDER_MILLIS = 5L * 365 * 24 * 3600 * 1000;
    private static final List<String> NAMES =
            List.of("Ada", "Björn", "Chidi", "Dara", "Emeka", "Farah", "Goro", "Hana", "Ines", "Jun");
    private static final List<String> WORDS = List.of(
            "leave", "at", "the", "door", "gift", "wrap", "fragile", "call", "first", "before", "noon", "second",
            "floor", "ring", "twice", "urgent");
    private static final List<String> AWKWARD_NOTES =
            List.of("", "rush, please", "the \"blue\" one", "two\nlines", "C:\\orders", "至急 📦");
    private static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .appendPattern("uuuu-MM-dd HH:mm:ss")
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 6, true)
            .toFormatter(Locale.ROOT);

    /** What the column {@code id} holds. */
    public enum Keys {
        /** A primary key of 1, 2, 3 and so on. */
        EVEN,
        /** A primary key whose last tenth lies a million times further apart than the rest. */
        SKEWED,
        /** No primary key: every tenth id is NULL. */
        NULLS,
        /** A primary key of text in mixed case. */
        TEXT
    }

    public TableGenerator {
        if (rows < 0) {
            throw new IllegalArgumentException("A table can't have " + rows + " rows.");
        }
    }

    /** Creates an H2 database that holds the table, and returns its URL. H2 adds {@code .mv.db} to the file's name. */
    public String createH2(Path database) throws SQLException {
        String url = "jdbc:h2:" + database.toAbsolutePath();
        try (Connection connection = DriverManager.getConnection(url + ";TRACE_LEVEL_FILE=0;MAX_COMPACT_TIME=0");
                Statement statement = connection.createStatement()) {
            // It opens with no user name, and also as sa, which H2's own tools fill in.
            statement.execute("CREATE USER sa PASSWORD '' ADMIN");
            load(connection, TABLE);
        }
        return url;
    }

    /** Creates and fills the table in H2, PostgreSQL or MariaDB. */
    public void load(Connection connection, String table) throws SQLException {
        boolean mariaDb = connection.getMetaData().getDatabaseProductName().matches("MariaDB|MySQL");
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE " + table + " (id " + (keys == Keys.TEXT ? "VARCHAR(24)" : "BIGINT")
                    + (keys == Keys.NULLS ? "" : " PRIMARY KEY")
                    + ", customer VARCHAR(40), quantity INTEGER, price DECIMAL(12, 2), ordered_at "
                    + (mariaDb ? "DATETIME(3)" : "TIMESTAMP(3)") + ", note VARCHAR(200))");
        }
        boolean autoCommit = connection.getAutoCommit();
        connection.setAutoCommit(false);
        long inFullInserts = rows - rows % ROWS_PER_INSERT;
        insert(connection, table, 0, inFullInserts, ROWS_PER_INSERT);
        insert(connection, table, inFullInserts, rows, 1);
        connection.commit();
        connection.setAutoCommit(autoCommit);
    }

    /** The expected output: every row as an import writes it by default. */
    public void writeCsv(Appendable out) throws IOException {
        for (long index = 0; index < rows; index++) {
            out.append(csvLine(index));
        }
    }

    /** One row of the expected output, with its line break. */
    public String csvLine(long index) {
        return row(index).stream().map(TableGenerator::csvField).collect(joining(",", "", "\n"));
    }

    private void insert(Connection connection, String table, long from, long to, int rowsPerInsert)
            throws SQLException {
        String values = String.join(", ", Collections.nCopies(rowsPerInsert, "(?, ?, ?, ?, ?, ?)"));
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO " + table + " VALUES " + values)) {
            for (long index = from; index < to; ) {
                int parameter = 1;
                for (int i = 0; i < rowsPerInsert; i++) {
                    for (Object value : row(index++)) {
                        insert.setObject(parameter++, value);
                    }
                }
                insert.executeUpdate();
                if (index % (ROWS_PER_INSERT * INSERTS_PER_COMMIT) == 0) {
                    connection.commit();
                }
            }
        }
    }

    private List<@Nullable Object> row(long index) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() + index);
        return Arrays.asList(
                id(index + 1),
                pick(NAMES, random) + " " + random.nextInt(100_000),
                random.nextInt(1, 100),
                BigDecimal.valueOf(random.nextLong(1_000_000), 2),
                FIRST_ORDER.plusNanos(1_000_000 * random.nextLong(ORDER_MILLIS)),
                note(random));
    }

    private @Nullable Object id(long number) {
        return switch (keys) {
            case EVEN -> number;
            case SKEWED -> number <= rows - rows / 10 ? number : number * 1_000_000;
            case NULLS -> number % 10 == 0 ? null : number;
            case TEXT -> "aBcDeFg".charAt((int) (7 * (number - 1) / rows)) + "-" + Long.toString(number, 36);
        };
    }

    private static @Nullable String note(SplittableRandom random) {
        int kind = random.nextInt(100);
        if (kind < 6) {
            return kind == 0 ? pick(AWKWARD_NOTES, random) : null;
        }
        StringJoiner note = new StringJoiner(" ");
        for (int words = random.nextInt(2, 9); words > 0; words--) {
            note.add(pick(WORDS, random));
        }
        return note.toString();
    }

    private static String pick(List<String> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String csvField(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        String text = value instanceof LocalDateTime time ? TIMESTAMP.format(time) : value.toString();
        boolean quoted = text.isEmpty() || text.contains(",") || text.contains("\"") || text.contains("\n");
        return quoted ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
