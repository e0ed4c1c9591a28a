package org.splitlab.benchmarks.cases;

import static org.splitlab.benchmarks.cases.Contestant.ours;
import static org.splitlab.benchmarks.cases.Contestant.peer;
import static org.splitlab.benchmarks.inputs.Orders.KEY;
import static org.splitlab.benchmarks.inputs.Orders.STANDARD_CSV;
import static org.splitlab.benchmarks.inputs.Programs.CORES;
import static org.splitlab.benchmarks.inputs.Programs.LOCAL_MODE_TUNING;
import static org.splitlab.benchmarks.inputs.Programs.line;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.splitlab.benchmarks.inputs.Database;
import org.splitlab.benchmarks.inputs.Orders;
import org.splitlab.benchmarks.inputs.Programs;
import org.splitlab.benchmarks.inputs.Shop;
import org.splitlab.benchmarks.inputs.Workbench;
import org.splitlab.benchmarks.peers.BuiltInImport;
import org.splitlab.benchmarks.peers.JdbcScan;
import org.splitlab.benchmarks.peers.SparkImport;

/** All who can copy one table to files. */
record Importers(Programs programs, Orders orders) {
    private static final List<String> ONE_MAP_A_CORE = line(LOCAL_MODE_TUNING, "-Dmapreduce.job.maps=" + CORES);
    private static final String SQOOP_CSV = "escape = '', nullstr = 'null'";

    Contestant splitlab(Object... options) {
        return ours(
                "splitlab",
                output -> splitlabTo(output, line("--table", orders.table(), line(options))),
                csv(STANDARD_CSV));
    }

    Contestant splitlabQuery() {
        return byQuery("SELECT * FROM " + orders.table() + " WHERE quantity > 0");
    }

    /** Each row takes half of its columns from either side. */
    Contestant splitlabJoin() {
        return byQuery(
                "SELECT a.id, a.customer, a.quantity, b.price, b.ordered_at, b.note FROM %1$s a JOIN %1$s b ON a.id = b.id"
                        .formatted(orders.table()));
    }

    private Contestant byQuery(String sql) {
        List<String> query = line("--query", sql, "--split-by", KEY);
        return ours("splitlab", output -> splitlabTo(output, query), csv(STANDARD_CSV));
    }

    Contestant splitlabParquet() {
        return ours("splitlab", splitlab("--as-parquetfile").command(), parquet());
    }

    Contestant splitlabByHadoopJar() {
        return ours(
                "splitlab",
                output -> programs.hadoopJar(
                        List.of(), programs.splitlabJar(), importTo(output, line("--table", orders.table()))),
                csv(STANDARD_CSV));
    }

    List<String> splitlabTo(Path output, List<String> options) throws Exception {
        return programs.splitlab(importTo(output, options));
    }

    private List<String> importTo(Path output, List<String> options) throws Exception {
        Database database = orders.database();
        List<String> driver = database.kind().isBundled() ? List.of() : line("-libjars", database.driverJar());
        return line("import", driver, "--connect", orders.url(), options, "--target-dir", output);
    }

    /** @param mode {@code minmax} for DataDrivenDBInputFormat, {@code offset} for DBInputFormat */
    Contestant builtIn(String mode) {
        return peer(
                "db-" + mode,
                output -> programs.onHadoop(
                        line(programs.ownClasses(), programs.jars("drivers")),
                        BuiltInImport.class.getName(),
                        ONE_MAP_A_CORE,
                        mode,
                        streamingUrl(),
                        orders.table(),
                        KEY,
                        output),
                csv(STANDARD_CSV));
    }

    Contestant spark(String format) {
        return peer(
                "spark",
                output -> programs.spark(
                        List.of(), SparkImport.class, streamingUrl(), orders.table(), KEY, CORES, format, output),
                format.equals("csv") ? csv(STANDARD_CSV) : parquet());
    }

    /** Its record class is generated and compiled beforehand, off the clock. */
    Contestant sqoop() {
        return peer(
                "sqoop",
                output -> {
                    Path code = output.resolveSibling("code");
                    Workbench.run(sqoop("codegen", code, "--bindir", code, "--outdir", code));
                    return sqoop(
                            "import",
                            code,
                            "--jar-file",
                            code.resolve("Order.jar"),
                            "--split-by",
                            KEY,
                            "-m",
                            CORES,
                            "--fetch-size",
                            10_000,
                            "--target-dir",
                            output);
                },
                csv(SQOOP_CSV));
    }

    private List<String> sqoop(String tool, Path code, Object... options) throws Exception {
        return sqoopOn(
                streamingUrl(),
                line(tool, ONE_MAP_A_CORE),
                code,
                line("--driver", orders.database().kind().driver, "--table", orders.table(), "--class-name", "Order"),
                line(options));
    }

    private List<String> sqoopOn(String url, List<String> toolAndSettings, Path code, Object... options)
            throws Exception {
        return programs.onHadoop(
                line(
                        programs.jars("sqoop"),
                        programs.ownClasses(),
                        programs.jars("drivers"),
                        Files.createDirectories(code)),
                "org.apache.sqoop.Sqoop",
                toolAndSettings,
                line("--connect", url, "--hadoop-mapred-home", code, "--optionally-enclosed-by", "\""),
                line(options));
    }

    /** The orders and 50 small tables. Sqoop takes no compiled classes here, so it makes them on the clock. */
    List<Contestant> ofAllTables() {
        Shop shop = new Shop(orders);
        Contestant splitlab = ours(
                "splitlab",
                output -> programs.splitlab("import-all-tables", "--connect", shop.url(), "--warehouse-dir", output),
                new Check(shop::rightFingerprint, (output, printed) -> shop.csvFingerprint(output, STANDARD_CSV)));
        return List.of(
                splitlab,
                sqoopOfAllTables("sqoop", shop, ONE_MAP_A_CORE, "-m", CORES, "--fetch-size", 10_000),
                sqoopOfAllTables("sqoop-defaults", shop, List.of()));
    }

    private Contestant sqoopOfAllTables(String name, Shop shop, List<String> settings, Object... options) {
        return peer(
                name,
                output -> {
                    Path code = output.resolveSibling("code");
                    return sqoopOn(
                            shop.url(),
                            line("import-all-tables", settings),
                            code,
                            line("--bindir", code, "--outdir", code, "--warehouse-dir", output),
                            line(options));
                },
                new Check(shop::rightFingerprint, (output, printed) -> shop.csvFingerprint(output, SQOOP_CSV)));
    }

    /** A limit: what any program on this driver must do, with nothing written. */
    Contestant jdbcScan() {
        return peer(
                "jdbc-scan",
                output -> programs.java(
                        line(programs.ownClasses(), programs.jars("drivers")),
                        JdbcScan.class.getName(),
                        streamingUrl(),
                        evenShares()),
                Check.printed(() -> Integer.toString(orders.rows())));
    }

    /** A limit: the server itself writes the CSV, for one client a core. */
    Contestant psqlCopy() {
        return peer(
                "psql",
                output -> {
                    String psql = String.join(" ", Database.psql(orders.url()));
                    String script = "mkdir \"$0\"; for query; do n=$((n + 1)); " + psql
                            + " -c \"\\\\copy ($query) TO '$0/part-$n' CSV\" & done; wait";
                    return line("sh", "-c", script, output, evenShares());
                },
                csv(STANDARD_CSV));
    }

    /** A limit is told where the keys divide evenly. */
    private List<String> evenShares() {
        return LongStream.range(0, CORES)
                .mapToObj(core -> "SELECT * FROM " + orders.table() + " WHERE " + KEY + " BETWEEN "
                        + orders.keyOf(core * orders.rows() / CORES) + " AND "
                        + orders.keyOf((core + 1) * orders.rows() / CORES - 1))
                .toList();
    }

    /** Left to their defaults, both drivers would first gather a whole result in memory. */
    private String streamingUrl() throws Exception {
        return orders.url()
                + (orders.database().kind() == Database.Kind.H2
                        ? ";ACCESS_MODE_DATA=r;LAZY_QUERY_EXECUTION=TRUE"
                        : "&defaultRowFetchSize=10000");
    }

    Check csv(String dialect) {
        return new Check(
                orders::rightFingerprint,
                (output, printed) -> orders.csvFingerprint(output.resolve("part-*"), dialect));
    }

    private Check parquet() {
        return new Check(
                orders::rightFingerprint, (output, printed) -> orders.parquetFingerprint(output.resolve("part-*")));
    }
}
