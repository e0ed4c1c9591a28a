package org.splitlab.cli.tables;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What to use in place of the Sqoop tools and flags that we lack. docs/sqoop.md says the same. */
public final class SqoopAdvice {
    public static final Set<String> PORTED_TOOLS = Set.of("import", "import-all-tables", "list-tables");

    private static final String OF_ONE_TABLE =
            "--(table|columns|where|query|split-by|incremental|check-column|last-value|append)";
    private static final String LATEST_VERSION =
            "--incremental lastmodified appends each new version of a row, and a query picks the latest: see docs/incremental.md.";
    private static final String NO_METASTORE = "Nothing here connects to a metastore. Import with --ddl FILE, and"
            + " --as-parquetfile or --escaped-by. Then run that CREATE EXTERNAL TABLE in Hive or Spark.";
    private static final String NO_SAVED_JOBS = "Keep the command in an --options-file. With --incremental, the target"
            + " directory remembers the last value, so the same command can run every night.";
    private static final String NO_EXPORT =
            "splitlab only reads databases. Load the files with the database's own tool,"
                    + " such as psql's \\copy, or with Spark's JDBC writer.";

    private static final Map<String, String> TOOLS = Map.ofEntries(
            entry("export", NO_EXPORT),
            entry("job", NO_SAVED_JOBS),
            entry("metastore", NO_SAVED_JOBS),
            entry("merge", LATEST_VERSION),
            entry("create-hive-table", NO_METASTORE),
            entry(
                    "eval",
                    "Use the database's own client. 'splitlab import --query SQL' writes a query's rows to files."),
            entry("list-databases", "Use the database's own client. 'splitlab list-tables' lists the tables of one."),
            entry("codegen", "An import needs no generated class. Read its files as CSV or Parquet."),
            entry("import-mainframe", "splitlab imports only through JDBC. Copy datasets with 'splitlab fs -put'."),
            entry("help", "Use 'splitlab --help', or 'splitlab COMMAND --help'."),
            entry("version", "Use 'splitlab --version'."));

    /** The first pattern that matches a flag holds. */
    private static final List<Map.Entry<String, String>> FLAGS = List.of(
            entry("--direct.*", "Leave it out: PostgreSQL is always read through COPY."),
            entry("--as-(avro.*|sequence|binary|orc)file", "The output is text, or Parquet with --as-parquetfile."),
            entry("--merge-key", "Leave it out: " + LATEST_VERSION),
            entry("--meta-connect", NO_SAVED_JOBS),
            entry("--(export-dir|update-(key|mode)|(clear-)?staging-table|batch|call)", NO_EXPORT),
            entry(
                    "--boundary-query",
                    "Leave it out: the database picks the bounds. If your query also left rows out, do that with --where."),
            entry("--split-limit", "Leave it out: splits have nearly equal rows, and -m sets their number."),
            entry("--input-.*", "Leave it out: it tells Sqoop how to read files, and an import only writes them."),
            entry(
                    "--(enclosed-by|mysql-delimiters)",
                    "Leave it out for CSV, whose fields are quoted where they need it. For text without quotes, use --escaped-by."),
            entry("--map-column-(java|hive)", "CAST the column in a --query."),
            entry("--hive-overwrite", "Use --delete-target-dir, which replaces the files of an external table."),
            entry(
                    "--(hive|hcatalog)-partition-.*",
                    "Import into the partition's directory, as in --target-dir orders/day=2025-01-31,"
                            + " and add it with ALTER TABLE ... ADD PARTITION."),
            entry("--external-table-dir", "Use --target-dir, and --ddl FILE for the CREATE EXTERNAL TABLE."),
            entry("--(hive-(import|table|database|home)|create-hive-table|.*hcatalog.*|hs2-.*)", NO_METASTORE),
            entry(
                    "--(hbase-.*|column-family|accumulo-.*)",
                    "The output is files. Load them with the store's own tool, such as HBase's ImportTsv."),
            entry(
                    "--compression-codec",
                    "--compress gives gzip, and Parquet uses Snappy without it. For text in another codec,"
                            + " add -D mapreduce.output.fileoutputformat.compress.codec=CLASS to --compress."),
            entry("--inline-lob-limit", "Leave it out: a large object is always written with its row."),
            entry(
                    "--jar-file",
                    "Leave it out: no generated class is used. If yours changed values, do that in a --query."),
            entry("--connection-manager", "Leave it out: the URL picks the driver. Add its jar with -libjars."),
            entry(
                    "--(oracle-escaping-disabled|escape-mapping-column-names|parquet-configurator-implementation)",
                    "Leave it out: nothing here needs it."),
            entry("--connection-param-file", "Put the parameters in the --connect URL."),
            entry("--(validator|validation-.*)", "Use --validate, which compares a count and a checksum."),
            entry("--mapreduce-job-name", "Use -D mapreduce.job.name=NAME."),
            entry("--schema", "Name a schema in the table, as in --table sales.orders."));

    private SqoopAdvice() {}

    public static Optional<String> forTool(String name) {
        return Optional.ofNullable(TOOLS.get(name)).map(advice -> message(name, advice));
    }

    /** Give it the flag alone, since a value may be a password. */
    public static Optional<String> forFlag(String command, String flag) {
        if (!PORTED_TOOLS.contains(command)) {
            return Optional.empty();
        }
        if (command.equals("import-all-tables") && flag.equals("--target-dir")) {
            return Optional.of("Use --warehouse-dir, in which each table gets a directory.");
        }
        if (command.equals("import-all-tables") && flag.matches(OF_ONE_TABLE)) {
            return Optional.of(
                    flag
                            + " is for one table. Give that to 'splitlab import', and leave it out here with --exclude-tables.");
        }
        return FLAGS.stream()
                .filter(advice -> flag.matches(advice.getKey()))
                .findFirst()
                .map(advice -> message(flag, advice.getValue()));
    }

    private static String message(String name, String advice) {
        return "Sqoop's " + name + " doesn't exist here. " + advice;
    }
}
