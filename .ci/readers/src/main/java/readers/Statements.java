package readers;

import java.util.List;
import java.util.concurrent.Callable;

/** Reads imports by the statements that {@code --ddl} wrote: CSV and Parquet in Spark SQL, escaped text and Parquet in Hive. */
record Statements(Faults faults) {
    void check(List<Import> imports, Spark spark, Hive hive) throws Exception {
        List<Import> forHive = imports.stream()
                .filter(done -> done.format().equals("escaped")
                        || (done.format().equals("parquet") && !done.source().hasAwkwardNames()))
                .toList();
        hive.read(forHive.stream().map(Import::statement).toList());
        for (Import done : forHive) {
            compare(done, "Hive", () -> hive.table(done.statement()));
        }
        for (Import done : imports) {
            compare(done, "Spark SQL", () -> spark.run(done.statement(), done.source()));
        }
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
        boolean inSqlite = done.directory().getFileName().toString().startsWith("sqlite");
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
