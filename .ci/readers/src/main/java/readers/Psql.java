package readers;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** psql's {@code \copy}, into a table of the database. */
record Psql(Database database) implements Reader {
    @Override
    public List<List<String>> readCsv(Case imported, Path directory)
            throws IOException, InterruptedException, SQLException {
        String columns = imported.list("id integer", column -> column.declaration(column.kind().postgres));
        database.execute(List.of("DROP TABLE IF EXISTS loaded", "CREATE TABLE loaded (" + columns + ")"));
        List<String> command = new ArrayList<>(List.of(
                "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", database.url().substring("jdbc:".length())));
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(directory, "part-*")) {
            String format = imported.hasHeader() ? "csv header" : "csv";
            parts.forEach(part -> command.add("--command=\\copy loaded FROM '" + part + "' " + format));
        }
        Processes.run(command);
        String values = imported.list("id", column -> "(" + value(column) + ")::text");
        return Database.query(database.url(), "SELECT " + values + " FROM loaded");
    }

    private static String value(Column column) {
        String template =
                switch (column.kind()) {
                    case BYTES -> "encode(%s, 'hex')";
                    case DATE -> "%s - DATE '1970-01-01'";
                    case TIMESTAMP, INSTANT -> "extract(epoch FROM %s) * 1000000";
                    default -> "%s";
                };
        return template.formatted(column.name());
    }
}
