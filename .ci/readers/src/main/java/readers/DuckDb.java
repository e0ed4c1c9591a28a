package readers;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** DuckDB, with no setting changed. */
final class DuckDb implements Reader.OfParquet {
    private static final String IN_MEMORY = "jdbc:duckdb:";

    @Override
    public List<List<String>> readCsv(Case imported, Path directory) throws SQLException {
        String columns =
                imported.list("id: 'INTEGER'", column -> column.declaration(": '" + column.kind().duckDb + "'"));
        String options = imported.needsCsvOptions() ? ", auto_detect = false, allow_quoted_nulls = false" : "";
        if (imported.hasHeader()) {
            options += ", header = true";
        }
        return rows(
                imported,
                "read_csv('%s/part-*', columns = {%s}%s)".formatted(directory, columns, options),
                "substr(%s, 3)");
    }

    @Override
    public List<List<String>> readParquet(Case imported, Path directory) throws SQLException {
        return rows(imported, parquet(directory), "hex(%s)");
    }

    @Override
    public List<Boolean> stringColumns(Path directory) throws SQLException {
        return Database.query(IN_MEMORY, "DESCRIBE FROM " + parquet(directory)).stream()
                .map(column -> List.of("VARCHAR", "JSON").contains(column.get(1)))
                .toList();
    }

    private static String parquet(Path directory) {
        return "'" + directory + "/*.parquet'";
    }

    private static List<List<String>> rows(Case imported, String from, String toHex) throws SQLException {
        String values = imported.list("id", column -> "(" + value(column, toHex) + ")::VARCHAR");
        return Database.query(IN_MEMORY, "SELECT " + values + " FROM " + from);
    }

    private static String value(Column column, String toHex) {
        String template =
                switch (column.kind()) {
                    case BYTES -> toHex;
                    case DATE -> "%s - DATE '1970-01-01'";
                    case TIMESTAMP, INSTANT -> "epoch_us(%s)";
                    default -> "%s";
                };
        return template.formatted(column.name());
    }
}
