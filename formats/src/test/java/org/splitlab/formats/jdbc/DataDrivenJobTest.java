package org.splitlab.formats.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.splitlab.formats.jdbc.connection.Connections;

/** Jobs that were written for {@link DataDrivenDBInputFormat}, with only the class's name changed. */
class DataDrivenJobTest {
    private static final String BOUNDS = "SELECT MIN(id), MAX(id) FROM t";

    @TempDir
    Path directory;

    private String url;

    /** All columns of a row, by their position. */
    public static class Row implements DBWritable {
        private final List<String> values = new ArrayList<>();

        @Override
        public void readFields(ResultSet row) throws SQLException {
            values.clear();
            for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                values.add(row.getString(i));
            }
        }

        @Override
        public void write(PreparedStatement statement) {}
    }

    public static class RowMapper extends Mapper<LongWritable, Row, Text, NullWritable> {
        @Override
        protected void map(LongWritable number, Row row, Context context) throws IOException, InterruptedException {
            context.write(new Text(String.join(":", row.values)), NullWritable.get());
        }
    }

    /** Another program moves a row to a lower key, after planning and before the maps. */
    public static class WrittenMeanwhile extends BalancedDBInputFormat<Row> {
        @Override
        public List<InputSplit> getSplits(JobContext job) throws IOException {
            List<InputSplit> splits = super.getSplits(job);
            execute(Connections.url(job.getConfiguration()), "UPDATE t SET n = 'a' WHERE id = 4");
            return splits;
        }
    }

    @BeforeEach
    void createTable() {
        url = "jdbc:h2:" + directory.resolve("db");
        execute(url, "CREATE TABLE t (id INT PRIMARY KEY, n VARCHAR) AS VALUES (1, 'a'), (2, 'b'), (3, 'c'), (4, 'd')");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "* | id | 1:a 2:b 3:c 4:d",
                "id;UPPER(n) | id | 1:A 2:B 3:C 4:D",
                "UPPER(n);UPPER(n) | | A:A B:B C:C D:D",
                "t.* | 10 - id | 4:d 3:c 2:b 1:a",
                "n AS name | t.id | a b c d"
            })
    void fieldsAndKeyMayBeAnySql(String fields, String splitBy, String files) throws Exception {
        assertThat(run(job ->
                        BalancedDBInputFormat.setInput(job, Row.class, "t", "id > 0", splitBy, fields.split(";"))))
                .containsExactly(files.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELECT id, n FROM t WHERE $CONDITIONS | 1:a 2:b 3:c 4:d",
                "SELECT n FROM t WHERE $CONDITIONS | a b c d",
                "SELECT n, n FROM t WHERE $CONDITIONS AND n <> '?' | a:a b:b c:c d:d"
            })
    void aQueryIsSplitByTheKeyOfItsBoundingQuery(String query, String files) throws Exception {
        assertThat(run(job -> BalancedDBInputFormat.setInput(job, Row.class, query, BOUNDS)))
                .containsExactly(files.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELECT id FROM t WHERE $CONDITIONS | SELECT MIN(id), MAX(id) FROM t WHERE id > 2 | 3 4",
                "SELECT n FROM t WHERE $CONDITIONS | SELECT MIN(id), MAX(id) FROM t WHERE id > 3 | d",
                "SELECT id FROM t WHERE $CONDITIONS | SELECT 2, 3 | 2 3"
            })
    void aBoundingQueryMayLeaveRowsOut(String query, String bounds, String files) throws Exception {
        assertThat(run(job -> {
                    BalancedDBInputFormat.setInput(job, Row.class, query, bounds);
                    new DBConfiguration(job.getConfiguration()).setInputOrderBy("id");
                }))
                .containsExactly(files.split(" "));
    }

    @Test
    void theFormatsClassMayBeAllThatChanges() throws Exception {
        assertThat(run(job -> {
                    new DBConfiguration(job.getConfiguration()).setInputOrderBy("a.id");
                    DataDrivenDBInputFormat.setInput(
                            job,
                            Row.class,
                            "SELECT a.id, b.id FROM t a JOIN t b ON b.id = 5 - a.id WHERE $CONDITIONS",
                            BOUNDS);
                    job.setInputFormatClass(BalancedDBInputFormat.class);
                }))
                .containsExactly("1:4", "2:3", "3:2", "4:1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SELECT ROWNUM(), id FROM t WHERE $CONDITIONS | 1:1 2:2 3:3 4:4",
                "SELECT COUNT(*) FROM t WHERE $CONDITIONS | 4"
            })
    void aQueryWhoseSplitsDoNotAddUpGetsOneMap(String query, String file) throws Exception {
        assertThat(run(job -> BalancedDBInputFormat.setInput(job, Row.class, query, BOUNDS)))
                .containsExactly(file);
    }

    @Test
    void aKeyThatChangesAfterPlanningFailsTheJob() throws Exception {
        Job job = job();
        BalancedDBInputFormat.setInput(job, Row.class, "t", null, "n", "id");
        job.setInputFormatClass(WrittenMeanwhile.class);

        assertThat(job.waitForCompletion(false)).isFalse();
        assertThat(directory.resolve("out/_SUCCESS")).doesNotExist();
    }

    /** The lines of each map's file, joined by spaces. */
    private List<String> run(Consumer<Job> input) throws Exception {
        Job job = job();
        input.accept(job);
        assertThat(job.waitForCompletion(false)).isTrue();
        List<String> files = new ArrayList<>();
        try (Stream<Path> parts = Files.list(directory.resolve("out"))) {
            for (Path part : parts.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .sorted()
                    .toList()) {
                files.add(String.join(" ", Files.readAllLines(part)));
            }
        }
        return files;
    }

    private Job job() throws IOException {
        Job job = Job.getInstance();
        job.getConfiguration().set("hadoop.tmp.dir", directory.resolve("tmp").toString());
        job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
        DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", url);
        job.setMapperClass(RowMapper.class);
        job.setNumReduceTasks(0);
        FileOutputFormat.setOutputPath(
                job, new org.apache.hadoop.fs.Path(directory.resolve("out").toUri()));
        return job;
    }

    private static void execute(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }
}
