package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Target.faster;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.sql.Statement;
import java.util.ArrayList;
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

/** The import against its peers, and on tables of other shapes. */
public final class ImportCases {
    private static final int ROWS = 5_000_000;
    private static final int SMALL_ROWS = 200_000;
    private static final String[] CSV_PEERS = {"db-minmax", "sqoop", "spark"};

    private final Programs programs;
    private final Database h2;
    private final Database postgres;
    private final Database mariaDb;

    public ImportCases(Programs programs) {
        this.programs = programs;
        h2 = new Database(programs.bench(), Kind.H2);
        postgres = new Database(programs.bench(), Kind.POSTGRESQL);
        mariaDb = new Database(programs.bench(), Kind.MARIADB);
    }

    public List<Case> againstPeers() {
        Importers even = importers(postgres, ROWS, Keys.EVEN);
        Importers embedded = importers(h2, ROWS, Keys.EVEN);
        Importers gaps = new Importers(programs, embedded.orders().varied(Variation.GAPS_AND_UNICODE));
        return List.of(
                toCsv("postgresql", "PostgreSQL to CSV", even, 2.5),
                toCsv("h2", "H2 to CSV", embedded, 1.7),
                new Case(
                        "h2-gaps",
                        "H2 to CSV, a key with gaps and text that isn't ASCII",
                        List.of(gaps.splitlab(), gaps.builtIn("minmax"), gaps.sqoop(), gaps.spark("csv")),
                        List.of(faster("splitlab", 1.7, CSV_PEERS))),
                toCsv("skewed", "PostgreSQL to CSV, skewed keys", importers(postgres, ROWS, Keys.SKEWED), 2.5),
                toParquet("parquet", "PostgreSQL to Parquet", even),
                toParquet("h2-parquet", "H2 to Parquet", embedded),
                new Case(
                        "all-tables",
                        "PostgreSQL to CSV, with 50 small tables",
                        even.ofAllTables(),
                        List.of(faster("splitlab", 10, "sqoop"))),
                smallHeap("postgresql-512m", "PostgreSQL to CSV, 512 MB heap", even),
                smallHeap("h2-512m", "H2 to CSV, 512 MB heap", embedded));
    }

    public List<Case> width() {
        String manyColumns = IntStream.range(0, 50)
                .mapToObj(n ->
                        "id * %1$d AS i%1$d, md5((id + %1$d)::text) AS t%1$d, id / 8.0::float8 + %1$d AS f%1$d, DATE '2000-01-01' + (id + %1$d) %% 9000 AS d%1$d"
                                .formatted(n))
                .collect(Collectors.joining(", "));
        return List.of(
                growth("import-h2", "H2, 200,000 rows", h2, Importers::splitlab),
                growth("mariadb", "MariaDB, 200,000 rows", mariaDb, Importers::splitlab),
                growth("import-postgresql", "PostgreSQL, 200,000 rows", postgres, Importers::splitlab),
                growth("query", "The same by `--query`", postgres, Importers::splitlabQuery),
                growth("validate", "The same with `--validate`", postgres, table -> table.splitlab("--validate")),
                growth(
                        "offset",
                        "The same with `--split-mode offset`",
                        postgres,
                        table -> table.splitlab("--split-mode", "offset")),
                growth("import-parquet", "The same to Parquet", postgres, Importers::splitlabParquet),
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

    private Importers importers(Database database, int rows, Keys keys) {
        return new Importers(
                programs, new Orders(programs, database, programs.bench().scaled(rows), keys));
    }

    private Case toCsv(String name, String title, Importers table, double factor) {
        List<Contestant> contestants = new ArrayList<>(List.of(
                table.splitlab(),
                table.builtIn("minmax"),
                table.sqoop(),
                table.spark("csv"),
                table.builtIn("offset"),
                table.jdbcScan()));
        if (table.orders().database().kind() == Kind.POSTGRESQL) {
            contestants.add(table.psqlCopy());
        }
        return new Case(name, title, contestants, List.of(faster("splitlab", factor, CSV_PEERS)));
    }

    private static Case toParquet(String name, String title, Importers table) {
        return new Case(
                name,
                title,
                List.of(table.splitlabParquet(), table.spark("parquet")),
                List.of(faster("splitlab", 3.5, "spark")));
    }

    private static Case smallHeap(String name, String title, Importers table) {
        return new Case(
                name,
                title,
                List.of(
                        table.splitlab().withHeap("512m"),
                        table.builtIn("minmax").withHeap("512m")),
                List.of(faster("splitlab", 1.5, "db-minmax")));
    }

    private Case growth(String name, String title, Database database, Function<Importers, Contestant> importer) {
        return Growth.of(name, title, factor -> {
            Contestant splitlab = importer.apply(importers(database, SMALL_ROWS * factor, Keys.EVEN));
            return new Trial(splitlab.command(), splitlab.check());
        });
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
