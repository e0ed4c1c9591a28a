package readers;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A table or a query, with the values that it should be read as. Its columns are {@code id}, which counts the rows from 0,
 * and then {@code c1}, {@code c2} and so on. cases/README.md has the syntax.
 *
 * @param query empty for a table
 */
record Case(String name, String query, List<Column> columns) {
    private static final Set<String> ESCAPED =
            Set.of("postgresql plain", "postgresql quoted", "mariadb plain", "h2 quoted", "h2 names", "sqlite plain");

    static List<Case> read(Path file) throws IOException {
        List<Case> cases = new ArrayList<>();
        List<Column> columns = List.of();
        for (String line : Files.readAllLines(file)) {
            String[] words = line.split(" +", 3);
            String rest = words.length > 2 ? words[2] : "";
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            } else if (words[0].equals("table") || words[0].equals("query")) {
                columns = new ArrayList<>();
                cases.add(new Case(words[1], rest, columns));
            } else if (words[0].equals("column")) {
                columns.add(new Column("c" + (columns.size() + 1), Kind.valueOf(words[1]), rest, new ArrayList<>()));
            } else {
                columns.get(columns.size() - 1).values().add(value(line.strip()));
            }
        }
        return cases;
    }

    private static Column.Value value(String line) {
        String[] sides = line.split(" *=> *", 2);
        return sides.length == 1
                ? new Column.Value("'" + line + "'", line)
                : new Column.Value(sides[0], sides[1].translateEscapes());
    }

    /** A table that has any rows ends in a row of NULLs. */
    int rows() {
        int values = columns.stream()
                .mapToInt(column -> column.values().size())
                .max()
                .orElseThrow();
        return query.isEmpty() && values > 0 ? values + 1 : values;
    }

    /** Whether it has the quotes, line ends and empty strings for which Spark and DuckDB need options. */
    boolean needsCsvOptions() {
        return name.equals("quoted");
    }

    /** Only PostgreSQL reads the {@code BC} that it writes after a date. */
    boolean isCsvForPsqlOnly() {
        return name.equals("before_christ");
    }

    /** A CSV file with no rows is imported with a header, since DuckDB can't sniff an empty file. */
    boolean hasHeader() {
        return rows() == 0;
    }

    List<String> formats(String database) {
        if (ESCAPED.contains(database + " " + name)) {
            return List.of("csv", "parquet", "escaped");
        }
        return name.equals("csv_only") ? List.of("csv") : List.of("csv", "parquet");
    }

    /** Its columns and its directory have names that only a statement of the import's own quotes rightly. */
    boolean hasAwkwardNames() {
        return name.equals("names");
    }

    /** A list for SQL, with an item for the key and then one for each column. */
    String list(String key, Function<Column, String> item) {
        return columns.stream().map(item).collect(joining(", ", key + ", ", ""));
    }

    /** The statements that create and fill it. */
    List<String> setUp() {
        List<String> statements = new ArrayList<>();
        if (query.isEmpty()) {
            statements.add("CREATE TABLE %s (%s)"
                    .formatted(name, list("id INTEGER PRIMARY KEY", column -> column.name() + " " + column.sqlType())));
            for (int i = 0; i < rows(); i++) {
                int row = i;
                statements.add(
                        "INSERT INTO %s VALUES (%s)".formatted(name, list("" + row, column -> column.literal(row))));
            }
        }
        return statements;
    }
}
