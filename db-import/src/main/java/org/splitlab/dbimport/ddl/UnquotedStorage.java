package org.splitlab.dbimport.ddl;

import static org.splitlab.dbimport.ddl.HiveSql.literal;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.csv.UnquotedOutput;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;
import org.splitlab.messages.UsageException;

/** Unquoted text, for Hive's {@code LazySimpleSerDe}, which Spark borrows. */
record UnquotedStorage(UnquotedOutput text, @Nullable Engine engine) implements Storage {
    private static final String HEADER_IN_SPARK = "Spark reads the header of a Hive table's file as a row.";

    UnquotedStorage {
        if (engine == Engine.SPARK && text.layout().header()) {
            throw new UsageException(HEADER_IN_SPARK + " Import with no header, or to CSV or Parquet.");
        }
    }

    @Override
    public Optional<String> notice() {
        return text.layout().header()
                ? Optional.of("The statement is for Hive alone. " + HEADER_IN_SPARK)
                : Optional.empty();
    }

    @Override
    public void checkLocation(Path directory) {
        if (CreateTable.isGlob(directory)) {
            throw new UsageException(CreateTable.GLOB_FAULT);
        }
    }

    @Override
    public CreateTable describe(WrittenTable table) throws IOException {
        CsvOutput layout = text.layout();
        List<ColumnMapping> stored = TextSurvey.storedColumns(table, text);
        // Spark's grammar has NULL DEFINED AS, but drops it. A property holds in both.
        CreateTable statement = new CreateTable(table)
                .textColumns(stored, Engine.HIVE, this::isUnreadable)
                .clause("ROW FORMAT DELIMITED FIELDS TERMINATED BY " + literal(layout.delimiter())
                        + (text.escape() == null ? "" : " ESCAPED BY " + literal(text.escape())))
                .storedAs("TEXTFILE");
        return statement.clause("TBLPROPERTIES ('serialization.null.format' = " + literal(layout.nullText())
                + (text.escape() == null ? "" : ", 'serialization.escape.crlf' = 'true'")
                + (layout.header() ? ", 'skip.header.line.count' = '1')" : ")"));
    }

    /** Hive's TIMESTAMP takes no offset, and only its strings are unescaped. */
    private boolean isUnreadable(ValueType type) {
        String punctuation =
                switch (type) {
                    case INT32, INT64, DATE -> "-";
                    case DECIMAL, FLOAT, DOUBLE -> "-+.";
                    case TIMESTAMP -> "- :.";
                    case BINARY -> "+/=";
                    default -> "";
                };
        return type == ValueType.INSTANT
                || (type == ValueType.TIMESTAMP && engine == Engine.SPARK)
                || punctuation.indexOf(text.layout().delimiter()) >= 0
                || (text.escape() != null && punctuation.indexOf(text.escape()) >= 0);
    }
}
