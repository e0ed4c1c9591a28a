package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.inputs.Programs.line;

import java.sql.Statement;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.splitlab.benchmarks.cases.Growth.Trial;
import org.splitlab.benchmarks.inputs.Database;
import org.splitlab.benchmarks.inputs.Database.Kind;
import org.splitlab.benchmarks.inputs.LineDigest;
import org.splitlab.benchmarks.inputs.Orders;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Variation;
import org.splitlab.benchmarks.inputs.Workbench;
import org.splitlab.testdata.TableGenerator.Keys;

/** The import from other databases, of tables of other shapes, and with its other options. */
public final class ImportWidthCases {
    private static final int SMALL_ROWS = 200_000;

    private final Programs programs;
    private final Database h2;
    private final Database postgres;

    public ImportWidthCases(Programs programs) {
        this.programs = programs;
        h2 = new Database(programs.bench(), Kind.H2);
        postgres = new Database(programs.bench(), Kind.POSTGRESQL);
    }

    public List<Case> all() {
        String manyColumns = IntStream.range(0, 50)
                .mapToObj(n ->
                        "id * %1$d AS i%1$d, md5((id + %1$d)::text) AS t%1$d, id / 8.0::float8 + %1$d AS f%1$d, DATE '2000-01-01' + (id + %1$d) %% 9000 AS d%1$d"
                                .formatted(n))
                .collect(Collectors.joining(", "));
        return List.of(
                growth("import-h2", "H2, 200,000 rows", h2, Importers::splitlab),
                growth("checked-join", "The same by a join, whose splits are checked", h2, Importers::splitlabJoin),
                compoundKey("compound-key", "H2, 200,000 rows, a key `(a, b)` where `a` has two values, 4 maps", 4),
                compoundKey("compound-key-128", "The same with 128 maps", 128),
                growth(
                        "mariadb",
                        "MariaDB, 200,000 rows",
                        new Database(programs.bench(), Kind.MARIADB),
                        Importers::splitlab),
                growth(
                        "sqlite",
                        "SQLite, 200,000 rows",
                        new Database(programs.bench(), Kind.SQLITE),
                        Importers::splitlab),
                growth("import-postgresql", "PostgreSQL, 200,000 rows", postgres, Importers::splitlab),
                growth("query", "The same by `--query`", postgres, Importers::splitlabQuery),
                growth("validate", "The same with `--validate`", postgres, table -> table.splitlab("--validate")),
                growth(
                        "offset",
                        "The same with `--split-mode offset`",
                        postgres,
                        table -> table.splitlab("--split-mode", "offset")),
                growth("import-parquet", "The same to Parquet", postgres, Importers::splitlabParquet),
                growth(
                        "import-hadoop-jar",
                        "The same to CSV by `hadoop jar`",
                        postgres,
                        Importers::splitlabByHadoopJar),
                shaped("wide-rows", "200 columns, 5,000 rows", 5_000, manyColumns),
                shaped(
                        "large-values",
                        "1 MB of text and 1 MB of bytes a row, 20 rows",
                        20,
                        "repeat(md5(id::text), 32768) AS body, decode(repeat(md5(id::text), 65536), 'hex') AS picture"),
                Growth.of("generate-table", "`generate table`, 50,000 rows", factor -> {
                    int rows = programs.bench().scaled(50_000) * factor;
                    return new Trial(
                            output -> programs.splitlab("generate", "table", output, "--rows", rows, "--json"),
                            Check.printed("\"rows\" *: *(\\d+)", rows));
                }));
    }

    private Case growth(String name, String title, Database database, Function<Importers, Contestant> importer) {
        return Growth.of(
                name,
                title,
                factor -> Trial.of(importer.apply(new Importers(programs, orders(database, SMALL_ROWS * factor)))));
    }

    private Case compoundKey(String name, String title, int maps) {
        return Growth.of(
                name,
                title,
                factor -> Trial.of(
                        new Importers(programs, orders(h2, SMALL_ROWS * factor).varied(Variation.COMPOUND_KEY))
                                .splitlab("-m", maps)));
    }

    private Orders orders(Database database, int rows) {
        return new Orders(programs, database, programs.bench().scaled(rows), Keys.EVEN);
    }

    /** A table that PostgreSQL makes from the numbers {@code id}. Its own CSV is the expected output, line for line. */
    private Case shaped(String name, String title, int smallRows, String columns) {
        return Growth.of(name, title, factor -> {
            int rows = programs.bench().scaled(smallRows) * factor;
            String table = name.replace('-', '_') + "_" + rows;
            Callable<String> url = () -> postgres.urlWith(table, (connection, unused) -> {
                try (Statement statement = connection.createStatement()) {
                    statement.execute(
                            "CREATE TABLE %1$s AS SELECT id, %2$s FROM generate_series(1, %3$d) id; ALTER TABLE %1$s ADD PRIMARY KEY (id)"
                                    .formatted(table, columns, rows));
                }
            });
            return new Trial(
                    output -> programs.splitlab(
                            "import", "--connect", url.call(), "--table", table, "--target-dir", output),
                    Check.lines(() -> programs.bench().expected(table, () -> {
                        return LineDigest.of(Workbench.run(
                                        line(Database.psql(url.call()), "-c", "\\copy " + table + " TO stdout CSV"))
                                .lines());
                    })));
        });
    }
}
