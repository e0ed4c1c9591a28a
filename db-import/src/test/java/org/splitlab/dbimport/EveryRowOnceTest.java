package org.splitlab.dbimport;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.splitlab.dbimport.Scratch.Imported;
import org.splitlab.testdata.TableGenerator;

/** Whatever the key holds, the output is the table. */
class EveryRowOnceTest {
    @Property(tries = 15, seed = "3")
    void theOutputIsTheTableAsAMultiset(@ForAll("keys") List<Long> keys, @ForAll @IntRange(min = 1, max = 9) int maps)
            throws Exception {
        for (Engine engine : Engine.available()) {
            try (Scratch db = new Scratch(engine)) {
                db.sql("CREATE TABLE t (k BIGINT)");
                if (!keys.isEmpty()) {
                    db.sql(keys.stream()
                            .map(key -> "(" + key + ")")
                            .collect(joining(",", "INSERT INTO t VALUES ", "")));
                }
                Imported out = db.table("t", "--split-by", "k", "-m", maps);
                assertThat(out.lines())
                        .containsExactlyInAnyOrderElementsOf(keys.stream()
                                .map(key -> Objects.toString(key, ""))
                                .toList());
                assertThat(out.result().rowsPerMap())
                        .hasSize(Math.max(1, Math.min(maps, new HashSet<>(keys).size())))
                        .allMatch(rows -> rows > 0 || keys.isEmpty());
            }
        }
    }

    @Provide
    Arbitrary<List<Long>> keys() {
        return Arbitraries.oneOf(
                        Arbitraries.longs(),
                        Arbitraries.longs().between(-2, 2),
                        Arbitraries.of(Long.MIN_VALUE, Long.MAX_VALUE))
                .injectNull(0.15)
                .list()
                .ofMaxSize(60);
    }

    static Stream<Arguments> keyTypes() {
        String text = "'a'|'B'|'c'|'D'|'o''x'|'\"q'|'é'|'%'|'\\'|'?'|''|'z z'";
        String times = "'00:00:00'|'02:30:00.001'|'02:30:00.002'|'23:59:59.999'";
        String stamps =
                "'1500-01-01 00:00:00'|'2024-03-31 02:30:00'|'2024-03-31 03:30:00'|'2024-10-27 02:30:00.000001'|'2024-10-27 02:30:00.000002'";
        String zoned =
                "'2024-10-27 02:30:00+02'|'2024-10-27 02:15:00+01'|'2024-10-27 00:45:00+00'|'2024-10-26 20:00:00-08'";
        String uuids =
                "'00000000-0000-4000-8000-000000000002'|'80000000-0000-1000-8000-000000000001'|'ffffffff-ffff-4fff-bfff-000000000000'|'7fffffff-0000-4000-8000-ffffffffffff'";
        String floats = "-3.4e38|0|0.1|0.10000001|1.0000001|1.0000002|3.4e38";
        String special = "'NaN'|'Infinity'|'-Infinity'|0|0.1|1e300";
        Stream<Arguments> everywhere = Stream.of(Engine.values())
                .flatMap(engine -> Stream.of(
                        Arguments.of(
                                engine, "BIGINT", "-9223372036854775808|0|9223372036854775806|9223372036854775807"),
                        Arguments.of(engine, "VARCHAR(9)", text),
                        Arguments.of(engine, "CHAR(4)", "'aa'|'ab'|'ac'|'b'"),
                        Arguments.of(
                                engine,
                                "DECIMAL(38, 10)",
                                // SQLite would store the last two as one REAL.
                                engine == Engine.SQLITE
                                        ? "1|2|0.1|0.10000000000000002"
                                        : "1|2|1000000000000000000000000000.0000000001|1000000000000000000000000000.0000000002"),
                        Arguments.of(engine, "FLOAT(20)", floats),
                        Arguments.of(engine, "BOOLEAN", "TRUE|FALSE"),
                        Arguments.of(engine, "DATE", "'1500-03-01'|'1582-10-15'|'1970-01-01'|'9999-12-31'"),
                        Arguments.of(engine, "TIME(3)", times),
                        Arguments.of(engine, engine.isMariaDb() ? "DATETIME(6)" : "TIMESTAMP(6)", stamps),
                        Arguments.of(engine, "UUID", uuids)));
        return Stream.concat(
                everywhere,
                Stream.of(
                        Arguments.of(Engine.H2, "DATE", "'1582-10-04'|'1582-10-10'|'1582-10-20'"),
                        Arguments.of(Engine.H2, "INTERVAL DAY", "INTERVAL '-1' DAY|INTERVAL '9' DAY|INTERVAL '10' DAY"),
                        Arguments.of(Engine.POSTGRES, "DATE", "'1582-10-04'|'1582-10-10'|'1582-10-20'"),
                        Arguments.of(Engine.POSTGRES, "INTEGER[]", "'{9}'|'{10}'|'{9,NULL}'|'{}'"),
                        Arguments.of(Engine.POSTGRES, "JSONB", "'9'|'10'|'[1]'|'null'"),
                        Arguments.of(Engine.SQLITE, "", "9|10.5|'10'|'n/a'|X'00'|9e999"),
                        Arguments.of(Engine.SQLITE, "TEXT COLLATE NOCASE", text),
                        Arguments.of(
                                Engine.HSQLDB, "TIMESTAMP WITH TIME ZONE", zoned.replaceAll("([+-]\\d\\d)'", "$1:00'")),
                        Arguments.of(Engine.MYSQL, "BIT(8)", "0|9|10|200"),
                        Arguments.of(Engine.MYSQL, "DATE", "'0000-00-00'|'2024-00-00'|'2024-01-01'"),
                        Arguments.of(Engine.MYSQL, "ENUM('z', 'm', 'a', 'q')", "'z'|'m'|'a'|'q'"),
                        Arguments.of(Engine.H2, "DOUBLE PRECISION", special),
                        Arguments.of(Engine.H2, "TIMESTAMP WITH TIME ZONE", zoned),
                        Arguments.of(Engine.H2, "VARCHAR_IGNORECASE(9)", text),
                        Arguments.of(Engine.H2, "VARBINARY(2)", "X'00'|X'7f'|X'80'|X'ff00'"),
                        Arguments.of(Engine.H2, "ENUM('z', 'm', 'a', 'q')", "'z'|'m'|'a'|'q'"),
                        Arguments.of(Engine.POSTGRES, "DOUBLE PRECISION", special),
                        Arguments.of(Engine.POSTGRES, "TIMESTAMPTZ", zoned + "|'infinity'|'0044-03-15 BC'"),
                        Arguments.of(Engine.POSTGRES, "TEXT COLLATE \"en-x-icu\"", text),
                        Arguments.of(Engine.POSTGRES, "BYTEA", "'\\x00'|'\\x7f'|'\\x80'|'\\xff00'"),
                        Arguments.of(Engine.POSTGRES, "INET", "'10.0.0.9'|'10.0.0.10'|'::1'"),
                        Arguments.of(
                                Engine.MARIADB,
                                "BIGINT UNSIGNED",
                                "0|9223372036854775808|18446744073709551614|18446744073709551615"),
                        Arguments.of(Engine.MARIADB, "VARBINARY(2)", "X'00'|X'7f'|X'80'|X'ff00'"),
                        Arguments.of(Engine.MARIADB, "BIT(8)", "0|9|10|200"),
                        Arguments.of(Engine.MARIADB, "YEAR", "1901|1999|2155"),
                        Arguments.of(Engine.MARIADB, "DATE", "'0000-00-00'|'2024-00-00'|'2024-01-01'"),
                        Arguments.of(Engine.MARIADB, "ENUM('z', 'm', 'a', 'q')", "'z'|'m'|'a'|'q'")));
    }

    /** With a map for each value, each value serves as a bound, and one that came back changed would unbalance the maps. */
    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("keyTypes")
    void anyTypeServesAsKey(Engine engine, String type, String literals) throws Exception {
        List<String> values = List.of(literals.split("\\|"));
        int count = values.size();
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE keyed (n INT, k " + type + " PRIMARY KEY)",
                    IntStream.range(0, count)
                            .mapToObj(i -> "(" + i + ", " + values.get(i) + ")")
                            .collect(joining(",", "INSERT INTO keyed VALUES ", "")),
                    "CREATE TABLE tied (n INT, k " + type + ")",
                    "INSERT INTO tied SELECT n, k FROM keyed UNION ALL SELECT n + " + count + ", k FROM keyed",
                    "INSERT INTO tied VALUES (" + 2 * count + ", NULL), (" + (2 * count + 1) + ", NULL)");

            Imported tied = db.table("tied", "--columns", "n", "--split-by", "k", "-m", count + 1);
            assertThat(tied.lines()).containsExactlyInAnyOrderElementsOf(numbers(2 * count + 2));
            assertThat(tied.result().rowsPerMap()).hasSize(count + 1).containsOnly(2L);

            Imported keyed = db.table("keyed", "--columns", "n", "-m", count);
            assertThat(keyed.lines()).containsExactlyInAnyOrderElementsOf(numbers(count));
            assertThat(keyed.result().rowsPerMap()).hasSize(count).containsOnly(1L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void longKeysThatDifferOnlyAtTheirEnd(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t AS SELECT n - 1 AS n, CONCAT(REPEAT('x', 5000), MOD(n * 7, 20)) AS k FROM "
                    + db.series(20));
            assertThat(db.table("t", "--columns", "n", "--split-by", "k", "-m", 5)
                            .lines())
                    .containsExactlyInAnyOrderElementsOf(numbers(20));
        }
    }

    @ParameterizedTest
    @EnumSource
    void severalColumnsWithNullsInEither(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql("CREATE TABLE t AS SELECT n - 1 AS n, NULLIF(MOD(n, 5), 0) AS a, NULLIF(MOD(n, 7), 0) AS b FROM "
                    + db.series(70));
            Imported out = db.table("t", "--columns", "n", "--split-by", "a, b", "-m", 6);
            assertThat(out.lines()).containsExactlyInAnyOrderElementsOf(numbers(70));
            assertThat(out.result().rowsPerMap()).hasSize(6).startsWith(22L);
        }
    }

    /** The other two drivers change a timestamp as they store it. */
    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRES", "MARIADB", "HSQLDB"})
    void generatedTablesGiveTheirExpectedOutput(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            for (TableGenerator.Keys keys : TableGenerator.Keys.values()) {
                TableGenerator table = new TableGenerator(1234, keys, 7);
                try (Connection connection = db.connect()) {
                    table.load(connection, "t_" + keys);
                }
                StringBuilder expected = new StringBuilder();
                table.writeCsv(expected);
                Imported out = db.table("t_" + keys, "--split-by", "id", "--validate");
                assertThat(out.lines().stream().sorted())
                        .containsExactlyElementsOf(
                                expected.toString().lines().sorted().toList());
                assertThat(out.imbalance(4)).isLessThan(1.01);
            }
        }
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
