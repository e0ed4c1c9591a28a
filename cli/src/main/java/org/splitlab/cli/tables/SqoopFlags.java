package org.splitlab.cli.tables;

import java.util.Map;
import org.splitlab.cli.TypedSecrets;
import org.splitlab.messages.UsageException;

/** What to use in place of the Sqoop flags that we lack. */
final class SqoopFlags {
    private static final Map<String, String> ADVICE = Map.ofEntries(
            Map.entry("--direct.*", "Leave it out: PostgreSQL is always read through COPY."),
            Map.entry("--password", TypedSecrets.SAFE_WAYS),
            Map.entry("--warehouse-dir", "Use --target-dir."),
            Map.entry("--as-.*file", "The output is CSV, or Parquet with --as-parquetfile."),
            Map.entry(
                    "--(incremental|check-column|last-value|append|merge-key)",
                    "Pick the new rows with --where, and import them to a new --target-dir."),
            Map.entry(
                    "--(boundary-query|split-limit)",
                    "Leave it out: the database picks the bounds. -m sets the number of maps."),
            Map.entry("--autoreset-to-one-mapper", "Leave it out: a table without a key gets one map anyway."),
            Map.entry(
                    "--(.*enclosed-by|.*escaped-by|.*lines-terminated-by|mysql-delimiters)",
                    "Leave it out: fields are quoted where they need it, as by PostgreSQL's COPY ... CSV."),
            Map.entry(
                    "--(.*hive|.*hcatalog|hbase|column-family|accumulo|external-table|hs2).*",
                    "Import with --as-parquetfile, and point an external table at the --target-dir."),
            Map.entry("--map-column-java", "CAST the column in a --query."),
            Map.entry(
                    "--compression-codec",
                    "Use --compress, with -D mapreduce.output.fileoutputformat.compress.codec=CLASS for CSV."),
            Map.entry(
                    "--(bindir|outdir|class-name|package-name|jar-file|delete-compile-dir|hadoop-(mapred-)?home"
                            + "|connection-manager|inline-lob-limit|skip-dist-cache|temporary-rootdir|throw-on-error"
                            + "|relaxed-isolation|metadata-transaction-isolation-level|oracle-escaping-disabled"
                            + "|escape-mapping-column-names|parquet-configurator-implementation"
                            + "|input-(fields-terminated-by|null-(non-)?string))",
                    "Leave it out: nothing here needs it."),
            Map.entry("--connection-param-file", "Put the parameters in the --connect URL."),
            Map.entry("--options-file", "Put the options on the command line."),
            Map.entry("--(validator|validation-.*)", "Use --validate, which compares a count and a checksum."),
            Map.entry("--mapreduce-job-name", "Use -D mapreduce.job.name=NAME."),
            Map.entry("--schema", "Name a schema in the table, as in --table sales.orders."));

    private SqoopFlags() {}

    /** Names the flag alone: its value, or an unexpected argument, may be a password. */
    static UsageException refuse(String argument) {
        if (!argument.startsWith("-")) {
            return new UsageException(
                    "Unexpected argument: import takes only options. Quote a value that has spaces, and name the output with --target-dir.");
        }
        String flag = TypedSecrets.optionName(argument);
        return new UsageException(ADVICE.entrySet().stream()
                .filter(advice -> flag.matches(advice.getKey()))
                .map(advice -> "Sqoop's " + flag + " doesn't exist here. " + advice.getValue())
                .findAny()
                .orElse("Unknown option " + flag + ". 'splitlab import --help' lists the options."));
    }
}
