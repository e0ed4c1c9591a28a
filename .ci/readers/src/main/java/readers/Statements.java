package readers;

import java.util.List;
import java.util.concurrent.Callable;

/** Reads imports by the statements that {@code --ddl} wrote: CSV and Parquet in Spark SQL, escaped text and Parquet in Hive. */
record Statements(Faults faults) {
    void check(List<Import> imports, Spark spark, Hive hive) throws Exception {
        List<Import> forHive = imports.stream().filter(Statements::isForHive).toList();
        hive.read(forHive.stream().map(Import::statement).toList());
        for (Import done : forHive) {
            compare(done, "Hive", () -> hive.table(done.statement()));
        }
        for (Import done : imports.stream().filter(Statements::isForSpark).toList()) {
            compare(done, "Spark SQL", () -> spark.run(done.statement(), done.source()));
            if (done.format().equals("parquet")) {
                filterNaN(done, spark);
            }
        }
    }

    /** Spark skips a row group by its statistics. To it NaN is the greatest value, which they must not hide. */
    private void filterNaN(Import done, Spark spark) {
        for (Column column : done.source().columns()) {
            if (column.kind() == Kind.DOUBLE
                    && column.values().stream()
                            .anyMatch(value -> value.expected().equals("NaN"))) {
                String query = "SELECT %1$s FROM parquet.`%2$s` WHERE %1$s = double('NaN')"
                        .formatted(column.name(), done.directory());
                faults.compareLists(
                        done.directory().getFileName() + ", a filter", List.of("NaN"), spark.firstColumn(query));
            }
        }
    }

    /** Parquet's statement is for Spark alone if its location is like a glob, or an unsigned value needs all 64 bits. */
    private static boolean isForHive(Import done) {
        boolean unsigned =
                done.database().equals("mariadb") && done.source().name().equals("plain");
        return done.format().equals("escaped")
                || (done.format().equals("parquet") && !done.source().hasAwkwardNames() && !unsigned);
    }

    /** A table in a metastore takes long, so other cases are run for one database. In text for Hive, Spark moves skipped times. */
    private static boolean isForSpark(Import done) {
        return switch (done.source().name()) {
            case "plain" -> !done.format().equals("escaped");
            case "names" -> true;
            case "average", "no_result" -> false;
            default -> done.database().equals("postgresql") && !done.format().equals("parquet");
        };
    }

    private void compare(Import done, String engine, Callable<Table> reading) {
        String where = done.statement().getFileName() + ", " + engine;
        try {
            Table table = reading.call();
            faults.compareValues(where, done.source(), () -> table.values(done.source()));
            faults.compareTypes(where, done.source(), column -> isString(column, done), table::strings);
        } catch (Exception e) {
            faults.add(where, e);
        }
    }

    /** As docs/hive.md has it. */
    private static boolean isString(Column column, Import done) {
        if (column.kind().isStringInParquet() || done.format().equals("parquet")) {
            return column.kind().isStringInParquet();
        }
        boolean inSqlite = done.database().equals("sqlite");
        // ISO 8601 gives a sign to the years before 0 and after 9999.
        boolean hasOddYear =
                column.values().stream().anyMatch(value -> value.expected().matches("[+-].*"));
        return switch (column.kind()) {
            case BYTES -> done.format().equals("csv") || inSqlite;
            case INSTANT -> done.format().equals("escaped") || hasOddYear;
            case DATE, TIMESTAMP -> hasOddYear;
            default -> inSqlite && column.sqlType().equals("DATETIME");
        };
    }
}
