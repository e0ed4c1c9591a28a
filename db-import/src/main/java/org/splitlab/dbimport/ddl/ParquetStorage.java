package org.splitlab.dbimport.ddl;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.dbimport.parquet.UnsignedColumns;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/** Parquet. Readers find its columns by name, so the statement can rename none. */
record ParquetStorage(@Nullable Engine engine) implements Storage {
    private static final String SPARK_ALONE = "the syntax is for Spark alone: ";

    @Override
    public Optional<String> obstacle(WrittenTable table) {
        List<String> alike = HiveSql.sameButForCase(CreateTable.names(table.columns()));
        return alike.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "its columns " + String.join(", ", alike) + " differ only in letter case, so Hive and Spark"
                                + " can't tell them apart in Parquet. Import it as text, or rename them with AS in a query.");
    }

    @Override
    public CreateTable describe(WrittenTable table) throws IOException {
        List<ColumnMapping> stored = ParquetOutput.storedColumns(table);
        CreateTable statement = new CreateTable(table);
        if (engine == Engine.SPARK) {
            return forSpark(statement, stored);
        }
        if (CreateTable.isGlob(table.location())) {
            return forSpark(statement.note(SPARK_ALONE + CreateTable.GLOB_FAULT), stored);
        }
        if (!HiveSql.allows(CreateTable.names(stored), Engine.HIVE)) {
            return forSpark(
                    statement.note(SPARK_ALONE
                            + "Hive can't have these columns' names. For Hive, rename them with AS in a query."),
                    stored);
        }
        Set<String> tooLarge = UnsignedColumns.aboveLong(table);
        if (!tooLarge.isEmpty()) {
            return forSpark(
                    statement.note(SPARK_ALONE + "Hive would read the values of " + String.join(", ", tooLarge)
                            + " from 2^63 on as NULL. For Hive, CAST them to DECIMAL(20, 0) in a query."),
                    stored);
        }
        List<String> withoutZone = CreateTable.names(stored.stream()
                .filter(column -> column.type() == ValueType.TIMESTAMP)
                .toList());
        if (!withoutZone.isEmpty()) {
            statement.note("Spark would take the times of " + String.join(", ", withoutZone)
                    + " for UTC, and show them in its session's zone. For Spark, add " + DdlFile.ENGINE + "=spark.");
        }
        return statement.columns(stored, Engine.HIVE, type -> false).storedAs("PARQUET");
    }

    private static CreateTable forSpark(CreateTable statement, List<ColumnMapping> stored) {
        // With no list of columns, Spark takes theirs from the files.
        if (HiveSql.allows(CreateTable.names(stored), Engine.SPARK)) {
            statement.columns(stored, Engine.SPARK, type -> false);
        }
        return statement.using("parquet", List.of());
    }
}
