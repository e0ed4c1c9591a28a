package engines;

import static engines.Draw.MIB;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FilePartition;
import org.apache.spark.sql.execution.datasources.PartitionedFile;

/** Draws tables and settings, and asks Spark for the partitions of a scan. */
final class Spark implements CompareWithEngines.Engine, AutoCloseable {
    private static final int CORES = 3;
    private static final String FILES = "spark.sql.files.";
    private static final String DEFAULT_PARALLELISM = "spark.default.parallelism";
    private static final String RECURSIVE = "recursiveFileLookup";
    private static final Map<String, String[]> SUFFIXES = Map.of(
            "text", new String[] {"", ".txt", ".txt", ".gz", ".bz2", ".snappy", ".zst", ".deflate", ".GZ", ".gzip"},
            "csv", new String[] {".csv", ".csv.gz", ".csv.bz2"},
            "json", new String[] {".json", ".json.gz"},
            "parquet", new String[] {".parquet", ".snappy.parquet", ".gz.parquet"},
            "orc", new String[] {".orc", ".zlib.orc"},
            "avro", new String[] {".avro", ".deflate.avro"});

    private final SparkSession session = SparkSession.builder()
            .master("local[" + CORES + "]")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "OFF")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .getOrCreate();

    @Override
    public Trial trial(Draw draw, Path directory) throws IOException {
        Path root = directory.resolve("table");
        if (draw.oneIn(30)) {
            return written(draw, root);
        }
        String format = draw.oneOf("text", "text", "text", "csv", "json", "parquet", "parquet", "orc", "avro");
        String shape = draw.oneOf(LocalTable.SHAPES);
        LocalTable table = LocalTable.draw(draw, root, shape, SUFFIXES.get(format));
        Map<String, String> settings = settings(draw, MIB);
        // A sparse file has no footer for splitlab to read.
        if (List.of("parquet", "orc", "avro").contains(format) || draw.oneIn(5)) {
            settings.putIfAbsent(RECURSIVE, "false");
            return trial(draw, format + " listed", format, table.asListing(), List.of(root.toString()), settings);
        }
        // Spark's patterns match hidden directories, and splitlab's don't.
        List<String> paths = draw.oneIn(5) && !shape.contains("_")
                ? draw.oneOf(List.of(root + "/*"), List.of(root.toString(), root.toString()))
                : List.of(root.toString());
        return trial(draw, format, format, paths, paths, settings);
    }

    /** Real files, as Spark writes them. */
    private Trial written(Draw draw, Path root) {
        String format = draw.oneOf("parquet", "orc", "avro");
        session.range(0, draw.between(1_000, 30_000), 1, 2)
                .selectExpr("md5(string(id)) AS value", "id % 3 AS day")
                .write()
                .partitionBy("day")
                .format(format)
                .save(root.toString());
        List<String> paths = List.of(root.toString());
        Map<String, String> settings = settings(draw, 1024);
        settings.putIfAbsent(FILES + "openCostInBytes", "4k");
        return trial(draw, format + " written", format, paths, paths, settings);
    }

    private Trial trial(
            Draw draw,
            String kind,
            String format,
            List<String> source,
            List<String> paths,
            Map<String, String> settings) {
        int slots = draw.oneIn(3) ? CORES : (int) draw.magnitude(1, 300);
        return new Trial(kind, source, slots, settings, () -> partitions(format, paths, slots, settings));
    }

    private static Map<String, String> settings(Draw draw, long unit) {
        Map<String, String> settings = new TreeMap<>();
        draw.sometimes(2, settings, FILES + "maxPartitionBytes", () -> size(draw, 8 * unit, 2048 * unit));
        draw.sometimes(2, settings, FILES + "openCostInBytes", () -> draw.oneIn(5) ? 0 : size(draw, 1024, 200 * unit));
        draw.sometimes(4, settings, FILES + "minPartitionNum", () -> draw.magnitude(1, 500));
        draw.sometimes(3, settings, FILES + "maxPartitionNum", () -> draw.magnitude(1, 60));
        draw.sometimes(5, settings, FILES + "ignoreInvalidPartitionPaths", () -> true);
        draw.sometimes(5, settings, "spark.sql.leafNodeDefaultParallelism", () -> draw.magnitude(1, 200));
        draw.sometimes(5, settings, DEFAULT_PARALLELISM, () -> draw.magnitude(1, 200));
        draw.sometimes(6, settings, RECURSIVE, () -> true);
        draw.sometimes(40, settings, FILES + "maxPartitionBytes", () -> draw.oneOf("1.5g", "128 m", "12x"));
        draw.sometimes(60, settings, FILES + draw.oneOf("minPartitionNum", "maxPartitionNum"), () -> 0);
        return settings;
    }

    private static String size(Draw draw, long least, long most) {
        long bytes = draw.magnitude(least, most);
        return switch (draw.between(0, 3)) {
            case 0 -> bytes + draw.oneOf("", "b");
            case 1 -> (bytes >> 10) + draw.oneOf("k", "KB", "KiB");
            default -> bytes < MIB ? "" + bytes : (Long.highestOneBit(bytes) >> 20) + draw.oneOf("m", "MB", "Mi");
        };
    }

    private List<List<Long>> partitions(String format, List<String> paths, int slots, Map<String, String> settings) {
        try {
            // One session can't change its cores, for which this setting stands in.
            if (slots != CORES || settings.containsKey(DEFAULT_PARALLELISM)) {
                session.sparkContext()
                        .conf()
                        .set(DEFAULT_PARALLELISM, settings.getOrDefault(DEFAULT_PARALLELISM, "" + slots));
            }
            sqlKeys(settings).forEach(key -> session.conf().set(key, settings.get(key)));
            return Arrays.stream(session.read()
                            .schema("value STRING")
                            .format(format)
                            .option(RECURSIVE, settings.getOrDefault(RECURSIVE, "false"))
                            .load(paths.toArray(String[]::new))
                            .queryExecution()
                            .toRdd()
                            .partitions())
                    .map(partition -> Arrays.stream(((FilePartition) partition).files())
                            .map(PartitionedFile::length)
                            .toList())
                    .toList();
        } finally {
            session.sparkContext().conf().remove(DEFAULT_PARALLELISM);
            sqlKeys(settings).forEach(session.conf()::unset);
        }
    }

    private static List<String> sqlKeys(Map<String, String> settings) {
        return settings.keySet().stream()
                .filter(key -> key.startsWith("spark.sql."))
                .toList();
    }

    @Override
    public void close() {
        session.stop();
    }
}
