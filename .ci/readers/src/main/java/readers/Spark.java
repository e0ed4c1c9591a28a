package readers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;

/** Spark, with Hive support as its shells have it. No setting is changed that bears on values. */
final class Spark implements Reader.OfParquet, AutoCloseable {
    private final SparkSession session;

    Spark(Path scratch) {
        System.setProperty(
                "derby.stream.error.file", scratch.resolve("derby.log").toString());
        session = SparkSession.builder()
                .master("local[1]")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "OFF")
                .config("spark.sql.warehouse.dir", scratch.resolve("warehouse").toString())
                .config(
                        "spark.hadoop.hive.exec.scratchdir",
                        scratch.resolve("hive").toString())
                .config("spark.hadoop.javax.jdo.option.ConnectionURL", "jdbc:derby:memory:metastore;create=true")
                .enableHiveSupport()
                .getOrCreate();
    }

    /** Runs a file's statement as it is, and reads the table that it creates. */
    Table run(Path statement, Case imported) throws IOException {
        session.sql(Files.readString(statement));
        String name =
                session.sql("SHOW TABLES").where("NOT isTemporary").first().getString(1);
        try {
            Dataset<Row> table =
                    session.table(name).toDF(imported.list("id", Column::name).split(", "));
            Function<Column, String> value = column -> switch (table.schema()
                    .apply(column.name())
                    .dataType()
                    .typeName()) {
                case "string" -> column.name();
                // Hive's only TIMESTAMP has no zone, and Spark takes Parquet's for UTC.
                case "timestamp" -> "unix_micros(" + column.name() + ")";
                default -> value(column, "hex(%s)");
            };
            return new Table(stringColumns(table), rows(imported, table, value));
        } finally {
            session.sql("DROP TABLE `" + name + "`");
        }
    }

    List<String> firstColumn(String sql) {
        return session.sql(sql).collectAsList().stream()
                .map(row -> String.valueOf(row.get(0)))
                .toList();
    }

    @Override
    public List<List<String>> readCsv(Case imported, Path directory) {
        DataFrameReader reader =
                session.read().schema(imported.list("id INT", column -> column.declaration(column.kind().spark)));
        reader.option("header", imported.hasHeader());
        if (imported.needsCsvOptions()) {
            reader.options(Map.of("escape", "\"", "multiLine", "true", "lineSep", "\n", "nullValue", "\0"));
        }
        return rows(imported, reader.csv(directory.toString()), "substr(%s, 3)");
    }

    @Override
    public List<List<String>> readParquet(Case imported, Path directory) {
        return rows(imported, session.read().parquet(directory.toString()), "hex(%s)");
    }

    @Override
    public List<Boolean> stringColumns(Path directory) {
        return stringColumns(session.read().parquet(directory.toString()));
    }

    private static List<Boolean> stringColumns(Dataset<Row> data) {
        return Arrays.stream(data.schema().fields())
                .map(field -> field.dataType().equals(DataTypes.StringType))
                .toList();
    }

    private List<List<String>> rows(Case imported, Dataset<Row> data, String toHex) {
        return rows(imported, data, column -> value(column, toHex));
    }

    private List<List<String>> rows(Case imported, Dataset<Row> data, Function<Column, String> value) {
        data.createOrReplaceTempView("imported");
        String values = imported.list("string(id)", column -> "string(" + value.apply(column) + ")");
        return session.sql("SELECT " + values + " FROM imported").collectAsList().stream()
                .map(row ->
                        IntStream.range(0, row.size()).mapToObj(row::getString).toList())
                .toList();
    }

    private static String value(Column column, String toHex) {
        String template =
                switch (column.kind()) {
                    case BYTES -> toHex;
                    case DATE -> "unix_date(%s)";
                    case TIMESTAMP ->
                        // Spark subtracts two such times in the session's zone, which skips an hour.
                        "(unix_date(date(%1$s)) * 86400L + hour(%1$s) * 3600 + minute(%1$s) * 60) * 1000000"
                                + " + bigint(extract(SECOND FROM %1$s) * 1000000)";
                    case INSTANT -> "unix_micros(%s)";
                    default -> "%s";
                };
        return template.formatted(column.name());
    }

    @Override
    public void close() {
        session.stop();
    }
}
