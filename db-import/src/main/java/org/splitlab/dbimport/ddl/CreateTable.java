package org.splitlab.dbimport.ddl;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.fs.Path;
import org.splitlab.dbimport.WrittenTable;
import org.splitlab.formats.jdbc.types.Column;
import org.splitlab.formats.jdbc.types.ColumnMapping;
import org.splitlab.formats.jdbc.types.ValueType;

/** One {@code CREATE EXTERNAL TABLE}, as a {@link Storage} puts it together. */
final class CreateTable {
    private static final String GLOB_CHARACTERS = "*?[]{}\\";

    static final String GLOB_FAULT =
            "Hive takes the LOCATION for a glob, and so misses the files. For Hive, import to a directory with none of "
                    + GLOB_CHARACTERS + " in its path.";

    private final WrittenTable table;
    private final List<String> columns = new ArrayList<>();
    private final List<String> clauses = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    CreateTable(WrittenTable table) {
        this.table = table;
    }

    static List<String> names(List<ColumnMapping> columns) {
        return columns.stream().map(mapping -> mapping.column().name()).toList();
    }

    /** The type that holds a column's values, for a reader that understands how they are stored. */
    static String sqlType(ColumnMapping stored, Engine engine) {
        Column column = stored.column();
        return switch (stored.type()) {
            case BOOLEAN, FLOAT, DOUBLE, BINARY, DATE -> stored.type().name();
            case INT32 -> "INT";
            case INT64 -> "BIGINT";
            case UNSIGNED_INT64 -> "DECIMAL(20, 0)";
            case DECIMAL -> "DECIMAL(" + column.precision() + ", " + column.scale() + ")";
            case TIMESTAMP -> engine == Engine.HIVE ? "TIMESTAMP" : "TIMESTAMP_NTZ";
            case INSTANT -> "TIMESTAMP";
            case TEXT, JSON, TIME, ARRAY, ANY -> "STRING";
        };
    }

    /** @param unreadable picks the types that are to be strings in these files */
    CreateTable columns(List<ColumnMapping> stored, Engine engine, Predicate<ValueType> unreadable) {
        List<String> given = names(stored);
        List<String> allowed = HiveSql.columnNames(given, engine);
        for (int i = 0; i < stored.size(); i++) {
            ColumnMapping column = stored.get(i);
            columns.add(HiveSql.name(allowed.get(i)) + " "
                    + (unreadable.test(column.type()) ? "STRING" : sqlType(column, engine)));
            if (!allowed.get(i).equals(given.get(i))) {
                note("the column " + given.get(i) + " is named " + allowed.get(i) + ", as it can't have its own name.");
            }
        }
        return this;
    }

    /** The columns of text, which have no types but those that the statement gives them. */
    CreateTable textColumns(List<ColumnMapping> stored, Engine engine, Predicate<ValueType> unreadable) {
        for (int i = 0; i < stored.size(); i++) {
            if (stored.get(i).type() == ValueType.ANY
                    && !TextColumn.candidates(table.columns().get(i)).isEmpty()) {
                note("the column " + stored.get(i).column().name()
                        + " is a STRING, because no other type holds all of its values.");
            }
        }
        return columns(stored, engine, unreadable);
    }

    CreateTable clause(String sql) {
        clauses.add(sql);
        return this;
    }

    /** Spark's own reader of a file format, which needs no Hive support. Each option is a name and its literal. */
    CreateTable using(String format, List<String> options) {
        List<String> all = new ArrayList<>(options);
        if (isGlob(table.location())) {
            all.add("`__globPaths__` 'false'");
        }
        clause("USING " + format);
        return (all.isEmpty() ? this : clause("OPTIONS (" + String.join(", ", all) + ")")).location();
    }

    CreateTable storedAs(String format) {
        if (isGlob(table.location())) {
            note(GLOB_FAULT);
        }
        return clause("STORED AS " + format).location();
    }

    static boolean isGlob(Path location) {
        return StringUtils.containsAny(location.toUri().getPath(), GLOB_CHARACTERS);
    }

    /** Not percent-encoded, since both hand it to Hadoop's {@code Path}. */
    private CreateTable location() {
        return clause("LOCATION " + HiveSql.literal(table.location()));
    }

    /** @param text what the user has to know, to follow "In the statement for TABLE, " */
    CreateTable note(String text) {
        notes.add(text);
        return this;
    }

    List<String> notes() {
        return notes;
    }

    String sql(String name) {
        return "CREATE EXTERNAL TABLE " + HiveSql.name(name)
                + (columns.isEmpty() ? "" : columns.stream().collect(joining(",\n  ", " (\n  ", "\n)")))
                + clauses.stream().collect(joining("\n", "\n", ";\n"));
    }
}
