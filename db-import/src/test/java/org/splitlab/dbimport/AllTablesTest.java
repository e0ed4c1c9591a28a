package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.splitlab.dbimport.csv.CsvOutput;
import org.splitlab.dbimport.parquet.ParquetOutput;
import org.splitlab.dbimport.read.ValueBatch;
import org.splitlab.dbimport.schema.SchemaImportJob;
import org.splitlab.dbimport.schema.SchemaImportResult;
import org.splitlab.dbimport.schema.SchemaImportSpec;
import org.splitlab.dbimport.schema.SchemaInput;
import org.splitlab.dbimport.validation.CanonicalRows;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.jobs.JobProgress;

class AllTablesTest {
    private static final CsvOutput CSV = new CsvOutput(',', "", false);
    private static final int ROWS = 3000;

    private final Configuration conf = new Configuration();
    private final List<String> excluded = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("org.splitlab.dbimport.Engine#available")
    void aLargeTableIsSplitAndSmallOnesShareItsMaps(Engine engine) throws Exception {
        try (Scratch db = shop(engine)) {
            db.sql(
                    "CREATE TABLE keyless (v INT)",
                    "INSERT INTO keyless VALUES (7), (7)",
                    "CREATE TABLE vacant (id INT PRIMARY KEY)",
                    "CREATE VIEW shown AS SELECT * FROM keyless");

            SchemaImportResult result = run(db, db.serverUrl(), CSV, true);

            assertThat(result.tables())
                    .extracting(table -> table.written().name().toLowerCase(Locale.ROOT) + " " + table.rows())
                    .containsExactly("child 3000", "keyless 2", "parent 3000", "vacant 0");
            assertThat(result.rowsPerMap()).hasSize(4).allMatch(rows -> rows > 1300 && rows < 1700);
            assertThat(lines(result, "parent")).isEqualTo(numbers(ROWS, n -> n + ",0"));
            assertThat(lines(result, "keyless")).containsExactly("7", "7");
            assertThat(result.oneSnapshot()).isEqualTo(engine != Engine.HSQLDB);
            assertThat(result.notices()).hasSize(engine == Engine.HSQLDB ? 1 : 0);
        }
    }

    /** The writer adds a parent and then its child, and removes a child and then its parent. */
    @ParameterizedTest
    @CsvSource({"H2,", "POSTGRES,", "MARIADB,", "MYSQL,", "SQLITE,WAL", "SQLITE,DELETE"})
    void foreignKeysHoldUnderWrites(Engine engine, String journalMode) throws Exception {
        try (Scratch db = shop(engine)) {
            if (journalMode != null) {
                db.sql("PRAGMA journal_mode = " + journalMode);
            }
            AtomicInteger steps = new AtomicInteger();
            SchemaImportResult result;
            try (Writer unused = new Writer(db, 1, random -> {
                int step = steps.getAndIncrement();
                int oldest = step / 4 + 1;
                int added = ROWS + oldest;
                return List.of(
                                "INSERT INTO parent VALUES (" + added + ", 0)",
                                "INSERT INTO child VALUES (" + added + ", " + added + ")",
                                "DELETE FROM child WHERE id = " + oldest,
                                "DELETE FROM parent WHERE id = " + oldest)
                        .get(step % 4);
            })) {
                result = run(db, db.serverUrl(), CSV, true);
            }

            List<String> parents = lines(result, "parent").stream()
                    .map(line -> line.split(",", -1)[0])
                    .toList();
            List<String> referenced = lines(result, "child").stream()
                    .map(line -> line.split(",", -1)[1])
                    .toList();
            assertThat(new HashSet<>(parents).containsAll(referenced))
                    .as("no orphan")
                    .isTrue();
            assertThat(referenced.size()).isBetween(ROWS, ROWS + 1);
            assertThat(parents.size() - referenced.size()).isBetween(0, 1);
            if (engine == Engine.POSTGRES || engine == Engine.SQLITE) {
                assertThat(result.rowsPerMap()).hasSize(4);
            }
        }
    }

    /** It was begun before the import, and changes no count, so only its commit or its values can give it away. */
    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB"})
    void aCommitBetweenTwoMapsHasOneMapReadAgain(Engine engine) throws Exception {
        try (Scratch db = shop(engine);
                Connection application = DriverManager.getConnection(db.serverUrl());
                Statement statement = application.createStatement()) {
            application.setAutoCommit(false);
            statement.execute("UPDATE parent SET v = 1");
            CommittingOutputFormat.application = application;
            conf.setInt("mapreduce.local.map.tasks.maximum", 1);

            SchemaImportResult result = run(db, db.serverUrl(), new CommittingOutput(), false);

            assertThat(lines(result, "parent")).isEqualTo(numbers(ROWS, n -> n + ",1"));
            assertThat(result.rowsPerMap()).hasSize(1);
            assertThat(result.notices()).singleElement().asString().containsIgnoringCase("parent was written");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB"})
    void aCommitToAnExcludedTableCostsNoMaps(Engine engine) throws Exception {
        try (Scratch db = shop(engine).sql("CREATE TABLE visits (id INT)");
                Connection application = DriverManager.getConnection(db.serverUrl());
                Statement statement = application.createStatement()) {
            application.setAutoCommit(false);
            statement.execute("INSERT INTO visits VALUES (1)");
            CommittingOutputFormat.application = application;
            excluded.add("visits");
            conf.setInt("mapreduce.local.map.tasks.maximum", 1);

            assertThat(run(db, db.serverUrl(), new CommittingOutput(), false).rowsPerMap())
                    .hasSize(4);
            assertThat(db.value("SELECT COUNT(*) FROM visits")).isEqualTo("1");
        }
    }

    /** The commit comes after the map's first table, and before its second. */
    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB", "POSTGRES"})
    void oneMapReadsAllTablesFromOneState(Engine engine) throws Exception {
        try (Scratch db = shop(engine);
                Connection application = DriverManager.getConnection(db.serverUrl());
                Statement statement = application.createStatement()) {
            application.setAutoCommit(false);
            statement.execute("UPDATE parent SET v = 1");
            CommittingOutputFormat.application = application;
            conf.setInt(JdbcSettings.MAPS, 1);

            assertThat(lines(run(db, db.serverUrl(), new CommittingOutput(), false), "parent"))
                    .isEqualTo(numbers(ROWS, n -> n + ",0"));
            assertThat(db.value("SELECT MIN(v) FROM parent")).isEqualTo("1");
        }
    }

    @Test
    void partitionsAndChildrenGiveEachRowOnce() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE TABLE sales (id INT PRIMARY KEY) PARTITION BY RANGE (id)",
                    "CREATE TABLE sales_low PARTITION OF sales FOR VALUES FROM (0) TO (10)",
                    "CREATE TABLE city (id INT PRIMARY KEY)",
                    "CREATE TABLE capital (state TEXT) INHERITS (city)",
                    "CREATE TABLE readings (id INT)",
                    "CREATE SCHEMA chunks",
                    "CREATE TABLE chunks.readings_1 () INHERITS (readings)",
                    "CREATE TABLE public.pg_class (id INT)",
                    "CREATE MATERIALIZED VIEW totals AS SELECT 1",
                    "INSERT INTO sales VALUES (1); INSERT INTO capital VALUES (0, 'x')",
                    "INSERT INTO chunks.readings_1 VALUES (4); INSERT INTO city SELECT generate_series(1, 5000)");

            SchemaImportResult result = run(db, db.url(), CSV, true);

            assertThat(result.tables())
                    .extracting(table -> table.written().name() + " " + table.rows())
                    .containsExactly("capital 1", "city 5000", "pg_class 0", "readings 1", "sales 1");
            assertThat(lines(result, "city")).containsExactlyElementsOf(numbers(5000, String::valueOf));
            assertThat(result.notices()).singleElement().asString().startsWith("city gets only its own rows");
        }
    }

    /** Each table holds its own number. Those in the schema {@code other} have no directories. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "      | back=3 near=5 root=1,2,7 second=8,9 third=",
                "back  | near=5 root=1,2,7 second=8,9 third=",
                "near  | back=3 root=1,2,7 second=8,9 third=",
                "root  | back=3 near=5 second=8,9 third=",
                "third | back=3 near=5 root=1,2,7 second=8"
            })
    void eachRowOfATreeAcrossSchemasIsCopiedOnceOrExcluded(String exclude, String expected) throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE SCHEMA other; CREATE TABLE root (id INT); INSERT INTO root VALUES (1)",
                    "CREATE TABLE other.away () INHERITS (root); INSERT INTO other.away VALUES (2)",
                    "CREATE TABLE back () INHERITS (other.away); INSERT INTO back VALUES (3)",
                    "CREATE TABLE near () INHERITS (root); CREATE TABLE other.leaf () INHERITS (near)",
                    "INSERT INTO other.leaf VALUES (5)",
                    "CREATE TABLE other.deep () INHERITS (other.away, root); INSERT INTO other.deep VALUES (7)",
                    "CREATE TABLE second (id INT); CREATE TABLE third (id INT); INSERT INTO second VALUES (8)",
                    "CREATE TABLE other.shared () INHERITS (third, second); INSERT INTO other.shared VALUES (9)");
            if (exclude != null) {
                excluded.add(exclude);
            }

            SchemaImportResult result = run(db, db.url(), CSV, true);

            List<String> copied = new ArrayList<>();
            for (SchemaImportResult.Table table : result.tables()) {
                String name = table.written().name();
                copied.add(name + "="
                        + String.join(",", lines(result, name).stream().sorted().toList()));
            }
            assertThat(String.join(" ", copied)).isEqualTo(expected);
        }
    }

    @Test
    void aParentWithSomeOfItsChildrenIsSplit() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE SCHEMA other; CREATE TABLE root (id INT PRIMARY KEY)",
                    "CREATE TABLE other.away () INHERITS (root); CREATE TABLE near () INHERITS (root)",
                    "INSERT INTO root SELECT generate_series(1, 2000); INSERT INTO near VALUES (7)",
                    "INSERT INTO other.away SELECT generate_series(2001, 5000)");

            SchemaImportResult result = run(db, db.url(), CSV, true);

            assertThat(result.rowsPerMap()).hasSize(4);
            assertThat(lines(result, "root").stream().sorted())
                    .isEqualTo(numbers(5000, String::valueOf).stream().sorted().toList());
            assertThat(result.notices())
                    .singleElement()
                    .asString()
                    .startsWith("root gets its own rows and those of other.away");
        }
    }

    @Test
    void aPartitionCannotBeExcluded() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES)) {
            db.sql(
                    "CREATE SCHEMA other; CREATE TABLE sales (id INT) PARTITION BY RANGE (id)",
                    "CREATE TABLE other.low PARTITION OF sales FOR VALUES FROM (0) TO (10) PARTITION BY RANGE (id)",
                    "CREATE TABLE lowest PARTITION OF other.low FOR VALUES FROM (0) TO (5)");

            for (String partition : List.of("lowest", "public.lowest", "other.low")) {
                excluded.clear();
                excluded.add(partition);
                assertThatThrownBy(() -> run(db, db.url(), CSV, false))
                        .hasMessageContaining(partition + " is a partition of sales");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"H2", "MARIADB", "MYSQL"})
    void invisibleColumnsAreCopiedInTheirPlaces(Engine engine) throws Exception {
        try (Scratch db = new Scratch(engine)) {
            db.sql(
                    "CREATE TABLE t (id INT INVISIBLE DEFAULT 0 PRIMARY KEY, h INT INVISIBLE, v INT)",
                    "INSERT INTO t (id, h, v) SELECT n, 7, 8 FROM " + db.series(5000));

            SchemaImportResult result = run(db, db.url(), CSV, true);

            assertThat(lines(result, "t")).isEqualTo(numbers(5000, n -> n + ",7,8"));
            assertThat(result.rowsPerMap()).hasSize(4);
            assertThat(result.notices()).isEmpty();
        }
    }

    @Test
    void mariaDbsOwnHiddenColumnsAreNotCopied() throws Exception {
        try (Scratch db = new Scratch(Engine.MARIADB)) {
            db.sql(
                    "CREATE TABLE t (id INT PRIMARY KEY, hashed TEXT UNIQUE, h INT INVISIBLE) WITH SYSTEM VERSIONING",
                    "INSERT INTO t (id, hashed, h) VALUES (1, 'x', 2)");

            assertThat(lines(run(db, db.url(), CSV, true), "t")).containsExactly("1,x,2");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"notes | false", "notes,logs,cache | true"})
    void tablesWhoseEngineHasNoSnapshotsAreNamed(String exclude, boolean oneSnapshot) throws Exception {
        try (Scratch db = new Scratch(Engine.MARIADB)) {
            db.sql(
                    "CREATE TABLE orders (id INT) ENGINE InnoDB",
                    "CREATE TABLE logs (id INT) ENGINE MyISAM",
                    "CREATE TABLE cache (id INT) ENGINE Aria",
                    "CREATE TABLE notes (id INT) ENGINE MEMORY");
            excluded.add(exclude);

            SchemaImportResult result = run(db, db.url(), CSV, false);

            assertThat(result.oneSnapshot()).isEqualTo(oneSnapshot);
            assertThat(result.notices())
                    .hasSize(oneSnapshot ? 0 : 1)
                    .allMatch(notice -> notice.contains("No snapshot covers cache, logs,"));
        }
    }

    @Test
    void anIndexOfAnExcludedTableIsLeftOutWithIt() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            db.sql(
                    "CREATE TABLE cards (id INTEGER PRIMARY KEY, number)",
                    "INSERT INTO cards VALUES (1, 'secret')",
                    "CREATE TABLE notes (cards)",
                    "CREATE VIEW shown AS SELECT * FROM [cards]",
                    "CREATE VIRTUAL TABLE five USING fts5(number, content='cards', content_rowid=id)",
                    "CREATE VIRTUAL TABLE four USING FTS4(number, /* of */ CONTENT=\"Cards\")",
                    "CREATE VIRTUAL TABLE viewed USING fts5(number, content = shown, content_rowid=id)",
                    "CREATE VIRTUAL TABLE words USING fts5vocab(five, row)",
                    "CREATE VIRTUAL TABLE kept USING fts5(cards, content=notes /* content=cards */)",
                    "CREATE VIRTUAL TABLE own USING fts5(content, cards)");
            excluded.add("cards");

            SchemaImportResult result = run(db, db.url(), CSV, false);

            assertThat(result.tables())
                    .extracting(table -> table.written().name())
                    .containsExactly("kept", "notes", "own");
            assertThat(result.notices())
                    .hasSize(4)
                    .contains("five is left out, because it shows what the excluded table cards holds.");
        }
    }

    @Test
    void aTableWithNoColumnsIsRefusedByName() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES).sql("CREATE TABLE bare ()")) {
            assertThatThrownBy(() -> run(db, db.url(), CSV, false))
                    .hasMessageContainingAll("table bare", "no columns", "splitlab.import.exclude.tables");
            assertThatThrownBy(() -> db.table("bare")).hasMessageContainingAll("bare", "no columns");
            assertThat(db.hasOutput()).isFalse();
        }
    }

    @Test
    void adviceToUseAQuerySaysHowThatGoesWithAllTables() throws Exception {
        try (Scratch db = new Scratch(Engine.POSTGRES).sql("CREATE TABLE t AS SELECT 'infinity'::timestamp AS ends")) {
            assertThatThrownBy(() -> run(db, db.url(), new ParquetOutput(), false))
                    .hasMessageContainingAll("holds infinity", "splitlab.import.exclude.tables")
                    .hasMessageNotContaining("mapreduce.jdbc.input.query");
        }
    }

    @Test
    void eachTableHasItsOwnParquetTypes() throws Exception {
        try (Scratch db = new Scratch(Engine.SQLITE)) {
            db.sql(
                    "CREATE TABLE a (v)",
                    "INSERT INTO a VALUES (1)",
                    "CREATE TABLE b (v)",
                    "INSERT INTO b VALUES (1), ('x')");

            SchemaImportResult result = run(db, db.url(), new ParquetOutput(), true);

            assertThat(result.rowsPerMap()).containsExactly(3L);
            assertThat(result.notices()).singleElement().asString().startsWith("b: The column v is written as STRING");
        }
    }

    @Test
    void aValueThatChangesOnItsWayFailsValidationWithItsTable() throws Exception {
        try (Scratch db = shop(Engine.H2)) {
            assertThatThrownBy(() -> run(db, db.url(), new CommittingOutput(), true))
                    .hasMessageContainingAll("CHILD", "Validation failed");
            assertThat(db.hasOutput()).isFalse();
        }
    }

    private static Scratch shop(Engine engine) throws Exception {
        Scratch db = new Scratch(engine);
        return db.sql(
                "CREATE TABLE parent (id INTEGER PRIMARY KEY, v INT)",
                "CREATE TABLE child (id INTEGER PRIMARY KEY, parent_id INT, FOREIGN KEY (parent_id) REFERENCES parent (id))",
                "INSERT INTO parent SELECT n, 0 FROM " + db.series(ROWS),
                "INSERT INTO child SELECT n, n FROM " + db.series(ROWS));
    }

    private SchemaImportResult run(Scratch db, String url, TableOutput output, boolean validate) throws Exception {
        SchemaInput input = new SchemaInput(DatabaseInput.of(url), null, excluded);
        var warehouse =
                new org.apache.hadoop.fs.Path(db.directory().resolve("out1").toUri());
        return SchemaImportJob.run(
                conf, new SchemaImportSpec(input, output, warehouse, false, false, validate), JobProgress.UNHEARD);
    }

    private static List<String> lines(SchemaImportResult result, String name) throws IOException {
        WrittenTable table = result.tables().stream()
                .map(SchemaImportResult.Table::written)
                .filter(written -> written.name().equalsIgnoreCase(name))
                .findAny()
                .orElseThrow();
        return new Scratch.Imported(null, Path.of(table.location().toUri())).lines();
    }

    private static List<String> numbers(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).toList();
    }

    /** CSV that reads back as no rows. */
    private static final class CommittingOutput implements TableOutput {
        @Override
        public Class<? extends FileOutputFormat<LongWritable, ?>> outputFormat() {
            return CommittingOutputFormat.class;
        }

        @Override
        public void readBack(org.apache.hadoop.fs.Path file, Configuration conf, CanonicalRows rows) {}
    }

    /** Commits the application's transaction once a map has begun to read the parents, or an only map its first table. */
    static final class CommittingOutputFormat extends FileOutputFormat<LongWritable, ValueBatch> {
        static volatile Connection application;

        @Override
        public RecordWriter<LongWritable, ValueBatch> getRecordWriter(TaskAttemptContext task) throws IOException {
            org.apache.hadoop.fs.Path file = getDefaultWorkFile(task, "");
            if (task.getConfiguration().getInt(JdbcSettings.MAPS, 0) == 1
                    || file.getParent().getName().equalsIgnoreCase("parent")) {
                commit();
            }
            OutputStream out = file.getFileSystem(task.getConfiguration()).create(file);
            return new RecordWriter<>() {
                @Override
                public void write(LongWritable firstRow, ValueBatch batch) throws IOException {
                    for (Object[] row : batch.values()) {
                        out.write((row[0] + "," + row[1] + "\n").getBytes(StandardCharsets.UTF_8));
                    }
                }

                @Override
                public void close(TaskAttemptContext context) throws IOException {
                    out.close();
                }
            };
        }

        private static void commit() throws IOException {
            try {
                if (application != null && !application.isClosed()) {
                    application.commit();
                }
            } catch (SQLException e) {
                throw new IOException(e);
            }
        }
    }
}
