import static org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer.unescapeSQLString;

import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.BaseSemanticAnalyzer;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.util.ReflectionUtils;

/**
 * Parses each FILE's statement with Hive's parser, and reads its location with the SerDe and the properties that the
 * statement gives. FILE.read gets which columns are strings, and then the rows.
 */
public final class HiveRead {
    private static final HiveConf HIVE = new HiveConf();

    private final JobConf job = new JobConf(HIVE);
    private final Properties properties = new Properties();
    private final List<String> names = new ArrayList<>();
    private final List<String> types = new ArrayList<>();
    private boolean parquet;

    public static void main(String[] files) throws Exception {
        for (String file : files) {
            HiveRead table = new HiveRead();
            String statement = Files.readString(Paths.get(file)).replaceFirst(";\n$", "");
            table.take(new ParseDriver().parse(statement, HIVE).getTree());
            try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(Paths.get(file + ".read")))) {
                out.writeObject(table.types.stream().map("string"::equals).toList());
                out.writeObject(table.rows());
            }
        }
    }

    private void take(ASTNode node) throws Exception {
        switch (node.getType()) {
            case HiveParser.TOK_TABCOL -> {
                names.add(
                        BaseSemanticAnalyzer.unescapeIdentifier(node.getChild(0).getText())
                                .toLowerCase(Locale.ROOT));
                types.add(BaseSemanticAnalyzer.getTypeStringFromAST((ASTNode) node.getChild(1)));
            }
            case HiveParser.TOK_TABLEROWFORMATFIELD -> {
                properties.put("field.delim", literal(node, 0));
                if (node.getChildCount() > 1) {
                    properties.put("escape.delim", literal(node, 1));
                }
            }
            case HiveParser.TOK_TABLEPROPERTY -> properties.put(literal(node, 0), literal(node, 1));
            case HiveParser.TOK_TABLELOCATION -> FileInputFormat.setInputPaths(job, new Path(literal(node, 0)));
            case HiveParser.TOK_FILEFORMAT_GENERIC ->
                parquet = node.getChild(0).getText().equals("PARQUET");
            default -> {
                for (int i = 0; i < node.getChildCount(); i++) {
                    take((ASTNode) node.getChild(i));
                }
            }
        }
    }

    private static String literal(ASTNode node, int child) {
        return unescapeSQLString(node.getChild(child).getText());
    }

    @SuppressWarnings("unchecked")
    private List<List<String>> rows() throws Exception {
        properties.put("columns", String.join(",", names));
        properties.put("columns.types", String.join(":", types));
        properties.forEach((key, value) -> job.set((String) key, (String) value));
        ColumnProjectionUtils.appendReadColumns(
                job, IntStream.range(0, names.size()).boxed().toList());
        AbstractSerDe serDe = parquet ? new ParquetHiveSerDe() : new LazySimpleSerDe();
        serDe.initialize(job, properties, null);
        Class<?> formatClass = parquet ? MapredParquetInputFormat.class : TextInputFormat.class;
        InputFormat<Object, Writable> format =
                (InputFormat<Object, Writable>) ReflectionUtils.newInstance(formatClass, job);
        List<List<String>> rows = new ArrayList<>();
        for (InputSplit split : format.getSplits(job, 1)) {
            try (RecordReader<Object, Writable> reader = format.getRecordReader(split, job, Reporter.NULL)) {
                for (Writable record = reader.createValue(); reader.next(reader.createKey(), record); ) {
                    List<?> row = (List<?>) ObjectInspectorUtils.copyToStandardJavaObject(
                            serDe.deserialize(record), serDe.getObjectInspector());
                    rows.add(row.stream().map(HiveRead::text).toList());
                }
            }
        }
        return rows;
    }

    /** Dates are days since 1970, and times are microseconds. */
    private static String text(Object value) {
        if (value instanceof Date date) {
            return Integer.toString(date.toEpochDay());
        } else if (value instanceof Timestamp time) {
            return Long.toString(time.toEpochSecond() * 1_000_000 + time.getNanos() / 1000);
        } else if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value == null ? null : value.toString();
    }
}
