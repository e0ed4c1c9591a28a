package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Target.faster;

import java.util.ArrayList;
import java.util.List;
import org.splitlab.benchmarks.inputs.Database;
import org.splitlab.benchmarks.inputs.Database.Kind;
import org.splitlab.benchmarks.inputs.Orders;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Variation;
import org.splitlab.testdata.TableGenerator.Keys;

/** The import against its peers. */
public final class ImportCases {
    private static final int ROWS = 5_000_000;
    private static final String[] CSV_PEERS = {"db-minmax", "sqoop", "spark"};

    private final Programs programs;
    private final Database h2;
    private final Database postgres;

    public ImportCases(Programs programs) {
        this.programs = programs;
        h2 = new Database(programs.bench(), Kind.H2);
        postgres = new Database(programs.bench(), Kind.POSTGRESQL);
    }

    public List<Case> all() {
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
                        List.of(faster("splitlab", 10, "sqoop"), faster("splitlab", 10, "sqoop-defaults"))),
                smallHeap("postgresql-512m", "PostgreSQL to CSV, 512 MB heap", even),
                smallHeap("h2-512m", "H2 to CSV, 512 MB heap", embedded));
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
}
