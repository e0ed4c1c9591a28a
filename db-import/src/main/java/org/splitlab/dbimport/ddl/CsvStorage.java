package org.splitlab.dbimport.ddl;

import static org.splitlab.dbimport.ddl.HiveSql.literal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;
import org.splitlab.formats.jdbc.types.ValueType;
import org.splitlab.messages.UsageException;

/** Quoted CSV, for Spark alone. Hive ends a row at every line break, and refuses this statement. */
record CsvStorage(CsvOutput csv, @Nullable Engine engine) implements Storage {
    private static final String ESCAPED = UnquotedOutput.ESCAPE + "='\\\\'";

    /** Spark puts this for an empty field, and then takes it for NULL. By default it would take {@code ""} for NULL too. */
    private static final String NULL_VALUE = "<an empty field with no quotes>";

    CsvStorage {
        if (engine == Engine.HIVE) {
            throw new UsageException("Hive can't read quoted CSV. Add " + ESCAPED + ", or import to Parquet.");
        }
        if (!csv.nullText().isEmpty()) {
            throw new UsageException("No statement reads this CSV rightly: Hive knows no quotes, and with "
                    + CsvOutput.NULL_TEXT + " Spark takes each empty string for NULL. Add " + ESCAPED
                    + " for Hive, or leave the text for NULL empty for Spark.");
        }
    }

    @Override
    public Optional<String> notice() {
        return engine == null
                ? Optional.of("The statement is for Spark SQL: Hive can't read quoted CSV. For Hive, add " + ESCAPED
                        + ", or import to Parquet.")
                : Optional.empty();
    }

    @Override
    public CreateTable describe(WrittenTable table) throws IOException {
        CreateTable statement = new CreateTable(table)
                .textColumns(TextSurvey.storedColumns(table, csv), Engine.SPARK, type -> type == ValueType.BINARY)
                .using(
                        "csv",
                        List.of(
                                // Spark unescapes this option once more.
                                "sep " + literal(csv.delimiter() == '\\' ? "\\\\" : csv.delimiter()),
                                "header " + literal(csv.header()),
                                "escape '\"'",
                                "multiLine 'true'",
                                "lineSep '\\n'",
                                "nullValue " + literal(NULL_VALUE)));
        return table.columns().size() > 1
                ? statement
                : statement.note(
                        "Spark skips each row whose only column is NULL, as an empty line. To keep such rows, import to Parquet.");
    }
}
