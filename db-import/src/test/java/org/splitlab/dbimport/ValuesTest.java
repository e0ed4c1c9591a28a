package org.splitlab.dbimport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.LocalInputFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.postgresql.PGConnection;
import org.splitlab.dbimport.Scratch.Imported;

/** The type table: what each value becomes in CSV, and in Parquet as DuckDB reads it. */
class ValuesTest {
    private static final String REFUSED = "refused";

    private static final String WIDE_DECIMAL = "9".repeat(48) + ".25";

    /** @param parquet DuckDB's type and text for the value, or {@link #REFUSED} */
    private record Value(String type, String literal, String csv, String parquet) {}

    private static final List<Value> EVERYWHERE = List.of(
            new Value("VARCHAR(40)", "'a,\"b\"\r\n\\ 📦'", "\"a,\"\"b\"\"\r\n\\ 📦\"", "VARCHAR a,\"b\"\r\n\\ 📦"),
            new Value("VARCHAR(40)", "''", "\"\"", "VARCHAR "),
            new Value("VARCHAR(40)", "'\\.'", "\\.", "VARCHAR \\."),
            new Value("SMALLINT", "-32768", "-32768", "INTEGER -32768"),
            new Value("BIGINT", "-9223372036854775808", "-9223372036854775808", "BIGINT -9223372036854775808"),
            new Value("DECIMAL(9, 8)", "0", "0.00000000", "DECIMAL(9,8) 0.00000000"),
            new Value("DECIMAL(18, 2)", "-0.05", "-0.05", "DECIMAL(18,2) -0.05"),
            new Value(
                    "DECIMAL(38, 10)",
                    "-9999999999999999999999999999.0000000001",
                    "-9999999999999999999999999999.0000000001",
                    "DECIMAL(38,10) -9999999999999999999999999999.0000000001"),
            new Value("DECIMAL(50, 2)", "1.5", "1.50", "DECIMAL(38,2) 1.50"),
            new Value("DECIMAL(50, 2)", WIDE_DECIMAL, WIDE_DECIMAL, "VARCHAR " + WIDE_DECIMAL),
            new Value("DOUBLE PRECISION", "1.5e20", "1.5e+20", "DOUBLE 1.5e+20"),
            new Value("DOUBLE PRECISION", "0.0001", "0.0001", "DOUBLE 0.0001"),
            new Value("DOUBLE PRECISION", "100", "100", "DOUBLE 100.0"),
            new Value("DATE", "'1500-03-01'", "1500-03-01", "DATE 1500-03-01"),
            new Value("TIME(6)", "'02:30:00.00012'", "02:30:00.00012", "VARCHAR 02:30:00.00012"),
            new Value("TIME(3)", "'10:00:00'", "10:00:00", "VARCHAR 10:00:00"),
            new Value(
                    "TIMESTAMP(6)",
                    "'2024-03-31 02:30:00.000001'",
                    "2024-03-31 02:30:00.000001",
                    "TIMESTAMP 2024-03-31 02:30:00.000001"),
            new Value(
                    "TIMESTAMP(6)",
                    "'1500-01-01 00:00:00.5'",
                    "1500-01-01 00:00:00.5",
                    "TIMESTAMP 1500-01-01 00:00:00.5"),
            new Value(
                    "UUID",
                    "'80000000-0000-4000-8000-00000000000a'",
                    "80000000-0000-4000-8000-00000000000a",
                    "VARCHAR 80000000-0000-4000-8000-00000000000a"));

    private static final List<Value> SINGLE_PRECISION = List.of(
            new Value("FLOAT(20)", "1.0000001", "1.0000001", "FLOAT 1.0000001"),
            new Value("FLOAT(20)", "1234567", "1.234567e+06", "FLOAT 1234567.0"));

    private static final List<Value> H2_AND_POSTGRES = List.of(
            new Value("BOOLEAN ARRAY", "ARRAY[TRUE, FALSE]", "\"{t,f}\"", "VARCHAR {t,f}"),
            new Value("BOOLEAN", "TRUE", "true", "BOOLEAN true"),
            new Value("DOUBLE PRECISION", "'NaN'", "NaN", "DOUBLE nan"),
            new Value("REAL", "'-Infinity'", "-Infinity", "FLOAT -inf"),
            new Value(
                    "TIMESTAMP WITH TIME ZONE",
                    "'2024-10-27 02:30:00.25+02'",
                    "2024-10-27 00:30:00.25+00",
                    "TIMESTAMP WITH TIME ZONE 2024-10-27 00:30:00.25+00"),
            new Value("TIME WITH TIME ZONE", "'10:00:00+02'", "10:00:00+02", "VARCHAR 10:00:00+02"),
            new Value("INTEGER ARRAY", "ARRAY[1, NULL]", "\"{1,NULL}\"", "VARCHAR {1,NULL}"),
            new Value(
                    "VARCHAR ARRAY",
                    "ARRAY['a,\"', 'NULL', '']",
                    "\"{\"\"a,\\\"\"\"\",\"\"NULL\"\",\"\"\"\"}\"",
                    "VARCHAR {\"a,\\\"\",\"NULL\",\"\"}"));

    private static final Map<Engine, List<Value>> OWN = Map.of(
            Engine.H2,
                    List.of(
                            new Value("BLOB", "X'00ff'", "\\x00ff", "BLOB \\x00\\xFF"),
                            new Value("CLOB", "'a,b'", "\"a,b\"", "VARCHAR a,b"),
                            new Value("JSON", "JSON '[1]'", "[1]", "JSON [1]"),
                            new Value("ENUM('z', 'a')", "'a'", "a", "VARCHAR a"),
                            new Value(
                                    "INTERVAL DAY", "INTERVAL '3' DAY", "INTERVAL '3' DAY", "VARCHAR INTERVAL '3' DAY"),
                            new Value("DECFLOAT", "1e3", "1000", "DECIMAL(38,18) 1000.000000000000000000"),
                            new Value("NUMERIC", "7", "7", "DECIMAL(38,0) 7"),
                            new Value("DATE", "'-0043-03-15'", "0044-03-15 BC", "DATE 0044-03-15 (BC)"),
                            new Value(
                                    "TIMESTAMP(9)",
                                    "'2024-01-01 00:00:00.000000001'",
                                    "2024-01-01 00:00:00.000000001",
                                    "VARCHAR 2024-01-01 00:00:00.000000001"),
                            new Value(
                                    "TIMESTAMP(9)",
                                    "'1500-01-01 00:00:00'",
                                    "1500-01-01 00:00:00",
                                    "TIMESTAMP 1500-01-01 00:00:00")),
            Engine.POSTGRES,
                    List.of(
                            new Value("BYTEA", "'\\x00ff'", "\\x00ff", "BLOB \\x00\\xFF"),
                            new Value("JSONB", "'[1]'", "[1]", "JSON [1]"),
                            new Value("INTERVAL", "'1 year 3 days'", "1 year 3 days", "VARCHAR 1 year 3 days"),
                            new Value("BIT(3)", "B'101'", "101", "VARCHAR 101"),
                            new Value("INET", "'10.0.0.1'", "10.0.0.1", "VARCHAR 10.0.0.1"),
                            new Value("CHAR(3)", "'a'", "a  ", "VARCHAR a  "),
                            new Value("OID", "4294967295", "4294967295", "BIGINT 4294967295"),
                            new Value("TIME", "'24:00'", "24:00:00", "VARCHAR 24:00:00"),
                            new Value("DATE", "'0044-03-15 BC'", "0044-03-15 BC", "DATE 0044-03-15 (BC)"),
                            new Value("NUMERIC", "1.5", "1.5", "DECIMAL(38,18) 1.500000000000000000"),
                            new Value(
                                    "NUMERIC",
                                    "1e-20",
                                    "0.00000000000000000001",
                                    "DECIMAL(38,20) 0.00000000000000000001"),
                            new Value("NUMERIC", "'NaN'", "NaN", "VARCHAR NaN"),
                            new Value("NUMERIC", "'-Infinity'", "-Infinity", "VARCHAR -Infinity"),
                            new Value("NUMERIC(12, 1)", "-2e8", "-200000000.0", "DECIMAL(12,1) -200000000.0"),
                            new Value("NUMERIC(5, 2)", "'NaN'", "NaN", REFUSED),
                            new Value(
                                    "TIMESTAMP",
                                    "'0044-03-15 12:00 BC'",
                                    "0044-03-15 12:00:00 BC",
                                    "TIMESTAMP 0044-03-15 (BC) 12:00:00"),
                            new Value("TIMESTAMP", "'-infinity'", "-infinity", REFUSED),
                            new Value("DATE", "'infinity'", "infinity", REFUSED)),
            Engine.SQLITE,
                    List.of(
                            new Value("REAL", "1234567.89", "1234567.89", "DOUBLE 1234567.89"),
                            new Value("REAL", "0.1 + 0.2", "0.30000000000000004", "DOUBLE 0.30000000000000004"),
                            new Value("REAL", "-9e999", "-Infinity", "DOUBLE -inf"),
                            new Value(
                                    "DATETIME",
                                    "'2024-03-31T02:30:00.5+02:00'",
                                    "2024-03-31T02:30:00.5+02:00",
                                    "VARCHAR 2024-03-31T02:30:00.5+02:00"),
                            new Value("DATE", "1711852200", "1711852200", "BIGINT 1711852200"),
                            new Value("INTEGER", "'n/a'", "n/a", "VARCHAR n/a"),
                            new Value(
                                    "TINYINT",
                                    "9223372036854775807",
                                    "9223372036854775807",
                                    "BIGINT 9223372036854775807"),
                            new Value("BOOLEAN", "2", "2", "BIGINT 2"),
                            new Value("DECIMAL(3, 1)", "1234.567", "1234.567", "DOUBLE 1234.567"),
                            new Value("TEXT", "'007 \uFFFD'", "007 \uFFFD", "VARCHAR 007 \uFFFD"),
                            new Value("TEXT", "''", "\"\"", "VARCHAR "),
                            new Value("TEXT", "X'00ff'", "\\x00ff", "BLOB \\x00\\xFF"),
                            new Value("", "X''", "\\x", "BLOB ")),
            Engine.HSQLDB,
                    List.of(
                            new Value("BOOLEAN", "FALSE", "false", "BOOLEAN false"),
                            new Value("REAL", "1234567.89", "1234567.89", "DOUBLE 1234567.89"),
                            new Value("BIT(3)", "B'101'", "101", "VARCHAR 101"),
                            new Value("BLOB", "X'00ff'", "\\x00ff", "BLOB \\x00\\xFF"),
                            new Value("CLOB", "'a,b'", "\"a,b\"", "VARCHAR a,b"),
                            new Value("INTEGER ARRAY", "ARRAY[1, NULL]", "\"{1,NULL}\"", "VARCHAR {1,NULL}"),
                            new Value(
                                    "TIMESTAMP WITH TIME ZONE",
                                    "'2024-10-27 02:30:00.25+02:00'",
                                    "2024-10-27 00:30:00.25+00",
                                    "TIMESTAMP WITH TIME ZONE 2024-10-27 00:30:00.25+00")),
            Engine.MARIADB,
                    List.of(
                            new Value("BLOB", "X'00ff'", "\\x00ff", "BLOB \\x00\\xFF"),
                            new Value("BOOLEAN", "2", "2", "INTEGER 2"),
                            new Value("BIT(1)", "1", "1", "UBIGINT 1"),
                            new Value("VARCHAR(2) CHARACTER SET latin1", "X'c381'", "Ã\u0081", "VARCHAR Ã\u0081"),
                            new Value("BIT(9)", "300", "300", "UBIGINT 300"),
                            new Value("YEAR", "1999", "1999", "INTEGER 1999"),
                            new Value("INT UNSIGNED", "4294967295", "4294967295", "BIGINT 4294967295"),
                            new Value(
                                    "BIGINT UNSIGNED",
                                    "18446744073709551615",
                                    "18446744073709551615",
                                    "UBIGINT 18446744073709551615"),
                            new Value("BIGINT(5) ZEROFILL", "42", "42", "UBIGINT 42"),
                            new Value("ENUM('z', 'a')", "'a'", "a", "VARCHAR a"),
                            new Value(
                                    "TIMESTAMP NULL",
                                    "'2024-03-31 02:30:00'",
                                    "2024-03-31 02:30:00+00",
                                    "TIMESTAMP WITH TIME ZONE 2024-03-31 02:30:00+00"),
                            new Value("TIME", "'-838:59:59'", "-838:59:59", "VARCHAR -838:59:59"),
                            new Value("DATE", "'0000-01-01'", "0000-01-01", "DATE 0001-01-01 (BC)"),
                            new Value("DATETIME(3)", "'2024-00-15 10:00:00.5'", "2024-00-15 10:00:00.5", REFUSED),
                            new Value("DATE", "'0000-00-00'", "0000-00-00", REFUSED)));

    @ParameterizedTest
    @EnumSource
    void csvIsTheSameInEveryZoneAndLocale(Engine engine) throws Exception {
        List<Value> values = values(engine);
        TimeZone zone = TimeZone.getDefault();
        Locale locale = Locale.getDefault();
        try (Scratch db = create(engine, values)) {
            for (String place : List.of("Europe/Berlin tr-TR", "Pacific/Apia ar-EG")) {
                TimeZone.setDefault(TimeZone.getTimeZone(place.split(" ", -1)[0]));
                Locale.setDefault(Locale.forLanguageTag(place.split(" ", -1)[1]));
                assertThat(db.table("t", "--validate").text())
                        .isEqualTo(values.stream().map(Value::csv).collect(joining(",", "1,", "\n2"))
                                + ",".repeat(values.size()) + "\n");
            }
        } finally {
            TimeZone.setDefault(zone);
            Locale.setDefault(locale);
        }
    }

    @ParameterizedTest
    @EnumSource
    void parquetHasTrueTypes(Engine engine) throws Exception {
        List<Value> values = values(engine).stream()
                .filter(value -> !value.parquet().equals(REFUSED))
                .toList();
        try (Scratch db = create(engine, values)) {
            Imported out = db.table("t", "--as-parquetfile", "--validate");
            assertThat(out.result().validated().records()).isEqualTo(2);
            assertThat(db.table("t", "--as-parquetfile", "--compress", "--validate", "-m", 1)
                            .result()
                            .validated())
                    .isEqualTo(out.result().validated());
            if (System.getenv("CI") != null) {
                assertThat(readWithDuckDb(out, values.size()))
                        .containsExactlyElementsOf(
                                values.stream().map(Value::parquet).toList());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB"})
    void anAverageKeepsEveryDigitInParquet(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t (flag BIGINT)", "INSERT INTO t VALUES (1), (0), (0)");

            Imported out = db.run(
                    "--query",
                    "SELECT 1 AS id, AVG(flag) AS c0 FROM t UNION ALL SELECT 2, NULL",
                    "--as-parquetfile",
                    "--validate");
            assertThat(out.result().validated().records()).isEqualTo(2);
            if (System.getenv("CI") != null) {
                assertThat(readWithDuckDb(out, 1).get(0))
                        .matches("DECIMAL.* " + db.value("SELECT AVG(flag) FROM t") + "0*");
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyResultHasOneFileWithItsColumns(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t (\"id\" BIGINT PRIMARY KEY, \"v\" VARCHAR(9))");

            assertThat(db.table("t", "--header").text()).isEqualTo("id,v\n");
            Imported parquet =
                    db.run("--query", "SELECT * FROM t", "--split-by", "id", "--as-parquetfile", "--validate");
            assertThat(parquet.parts()).hasSize(1);
            try (ParquetFileReader file =
                    ParquetFileReader.open(new LocalInputFile(parquet.parts().get(0)))) {
                assertThat(file.getFileMetaData().getSchema().toString())
                        .contains("optional int64 id;", "optional binary v (STRING);");
            }
        }
    }

    @Test
    void parquetSpansRowGroupsAndOutgrowsItsDictionaries() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t AS SELECT n, NULLIF(MOD(n, 3), 0) AS few, SECURE_RAND(900) AS v FROM "
                    + db.series(40_000));
            assertThat(db.table("t", "--as-parquetfile", "--validate")
                            .result()
                            .validated()
                            .records())
                    .isEqualTo(40_000);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRES", "MARIADB", "MYSQL"})
    void whatParquetCannotHoldIsRefusedByColumn(Engine engine) throws Exception {
        List<Value> values = values(engine).stream()
                .filter(value -> value.parquet().equals(REFUSED))
                .toList();
        try (Scratch db = create(engine, values)) {
            for (int i = 0; i < values.size(); i++) {
                String column = "c" + i;
                assertThatThrownBy(() -> db.table("t", "--as-parquetfile", "--columns", column))
                        .message()
                        .startsWithIgnoringCase("The column " + column + " holds "
                                + values.get(i).csv());
            }
            assertThat(db.hasOutput()).isFalse();
        }
    }

    @Test
    void aDelimiterInsideANumberOrTimestampIsQuoted() throws Exception {
        try (Scratch db = new Scratch(Engine.H2)) {
            db.sql("CREATE TABLE t AS SELECT 1.50 price, TIMESTAMP '2024-03-31 02:30:00' seen");
            assertThat(db.table("t", "--fields-terminated-by", ".").lines())
                    .containsExactly("\"1.50\".2024-03-31 02:30:00");
            assertThat(db.table("t", "--fields-terminated-by", ":").lines())
                    .containsExactly("1.50:\"2024-03-31 02:30:00\"");
            assertThat(db.table("t", "--fields-terminated-by", " ").lines())
                    .containsExactly("1.50 \"2024-03-31 02:30:00\"");
        }
    }

    @ParameterizedTest
    @EnumSource
    void delimiterAndNullTextAreQuotedWhereverTheyOccur(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, v VARCHAR(9))",
                    "INSERT INTO t VALUES (-1, '\\N'), (0, NULL), (1, ''), (2, '\\.'), (3, 'a\tb')");
            assertThat(db.table("t", "--fields-terminated-by", "\t", "--null-string", "\\N")
                            .lines())
                    .containsExactly("-1\t\"\\N\"", "0\t\\N", "1\t", "2\t\\.", "3\t\"a\tb\"");
            assertThat(db.table("t", "--fields-terminated-by", "-", "--null-string", "0")
                            .lines())
                    .startsWith("\"-1\"-\\N", "\"0\"-0");
            assertThat(db.table("t", "--fields-terminated-by", "\001").lines()).startsWith("-1\u0001\\N");
            assertThat(db.table("t", "--columns", "v").lines()).containsExactly("\\N", "", "\"\"", "\"\\.\"", "a\tb");

            Imported zipped = db.table("t", "--compress", "--header", "--validate", "-m", 1, "--columns", "id");
            try (InputStream in =
                    new GZIPInputStream(Files.newInputStream(zipped.directory().resolve("part-m-00000.gz")))) {
                assertThat(new String(in.readAllBytes(), UTF_8)).isEqualToIgnoringCase("id\n-1\n0\n1\n2\n3\n");
            }
        }
    }

    @Test
    void postgresLoadsAnImportFromH2Unchanged() throws Exception {
        List<Value> values = Stream.of(EVERYWHERE, SINGLE_PRECISION, H2_AND_POSTGRES)
                .flatMap(List::stream)
                .toList();
        try (Scratch postgres = create(Engine.POSTGRES, values);
                Scratch h2 = create(Engine.H2, values);
                Connection connection = postgres.connect()) {
            postgres.sql("CREATE TABLE loaded (LIKE t INCLUDING ALL)");
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(
                            "COPY loaded FROM STDIN CSV",
                            new StringReader(h2.table("t").text()));
            assertThat(postgres.table("loaded").text())
                    .isEqualTo(postgres.table("t").text());
        }
    }

    private static List<Value> values(Engine engine) {
        List<Value> own = OWN.get(engine.isMariaDb() ? Engine.MARIADB : engine);
        Stream<List<Value>> lists =
                switch (engine) {
                    case H2, POSTGRES -> Stream.of(EVERYWHERE, SINGLE_PRECISION, H2_AND_POSTGRES, own);
                    case MARIADB ->
                        Stream.of(
                                EVERYWHERE,
                                SINGLE_PRECISION,
                                own,
                                List.of(new Value("JSON", "'[1]'", "[1]", "JSON [1]")));
                    case MYSQL -> Stream.of(EVERYWHERE, SINGLE_PRECISION, own);
                    case HSQLDB -> Stream.of(EVERYWHERE, own);
                    case SQLITE -> Stream.of(own);
                };
        return lists.flatMap(List::stream).toList();
    }

    /** A table with a column for each value, and a second row of NULLs. */
    private static Scratch create(Engine engine, List<Value> values) throws Exception {
        String columns = IntStream.range(0, values.size())
                .mapToObj(i -> "c" + i + " " + values.get(i).type())
                .collect(joining(", "));
        return new Scratch(engine)
                .sql(
                        "CREATE TABLE t (id INT PRIMARY KEY, "
                                + (engine.isMariaDb() ? columns.replace("TIMESTAMP(6)", "DATETIME(6)") : columns)
                                + ")",
                        values.stream().map(Value::literal).collect(joining(", ", "INSERT INTO t VALUES (1, ", ")")),
                        "INSERT INTO t (id) VALUES (2)");
    }

    private static List<String> readWithDuckDb(Imported out, int columns) throws SQLException {
        String list = IntStream.range(0, columns)
                .mapToObj(i -> "typeof(c" + i + ") || ' ' || c" + i + "::VARCHAR")
                .collect(joining(", "));
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:;autoinstall_known_extensions=false");
                Statement statement = duck.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'");
            ResultSet row =
                    statement.executeQuery("SELECT " + list + " FROM '" + out.directory() + "/*.parquet' ORDER BY id");
            List<String> read = new ArrayList<>();
            row.next();
            for (int i = 1; i <= columns; i++) {
                read.add(row.getString(i));
            }
            row.next();
            for (int i = 1; i <= columns; i++) {
                assertThat(row.getString(i)).isNull();
            }
            return read;
        }
    }
}
