package readers;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;

/** Spark, with no spark.sql setting changed. */
final class Spark implements Reader.OfParquet, AutoCloseable {
    private final SparkSession session = SparkSession.builder()
            .master("local[1]")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "OFF")
            .getOrCreate();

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
        return Arrays.stream(
                        session.read().parquet(directory.toString()).schema().fields())
                .map(field -> field.dataType().equals(DataTypes.StringType))
                .toList();
    }

    private List<List<String>> rows(Case imported, Dataset<Row> data, String toHex) {
        data.createOrReplaceTempView("imported");
        String values = imported.list("string(id)", column -> "string(" + value(column, toHex) + ")");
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
