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
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example of docs/import.md, and the built-in formats beside ours in the same job. */
class OwnJobTest {
    @TempDir
    Path directory;

    public static class Order implements DBWritable {
        String customer;
        long quantity;

        @Override
        public void readFields(ResultSet row) throws SQLException {
            customer = row.getString("customer");
            quantity = row.getLong("quantity");
        }

        @Override
        public void write(PreparedStatement statement) {}
    }

    public static class QuantityMapper extends Mapper<LongWritable, Order, Text, LongWritable> {
        @Override
        protected void map(LongWritable number, Order order, Context context) throws IOException, InterruptedException {
            context.write(new Text(order.customer), new LongWritable(order.quantity));
        }
    }

    /** Local mode resets the number of maps, which is all that this puts back. */
    public static class BuiltInWithFourMaps extends DataDrivenDBInputFormat<Order> {
        @Override
        public List<InputSplit> getSplits(JobContext job) throws IOException {
            job.getConfiguration().setInt(MRJobConfig.NUM_MAPS, 4);
            return super.getSplits(job);
        }
    }

    @Test
    void sumsQuantitiesByCustomer() throws Exception {
        String url = orders("INT PRIMARY KEY", "SELECT x, 'c' || MOD(x, 2), x FROM SYSTEM_RANGE(1, 100)");
        String password = "hunter2";
        Job job = job();

        Database.configure(job, url, null, "ada", password);
        BalancedDBInputFormat.setInput(job, Order.class, Selection.ofTable("orders"));
        job.getConfiguration().setInt(JdbcSettings.MAPS, 8);
        try (Snapshot snapshot = Snapshot.hold(job)) {
            assertThat(snapshot.isFrozen()).isTrue();
            assertThat(sums(job)).containsExactly("c0\t2550", "c1\t2500");
        }
        assertThat(job.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 0)).isEqualTo(8);
    }

    @Test
    void theBuiltInFormatLosesNullKeys() throws Exception {
        String url = orders("INT", "SELECT NULLIF(MOD(x, 10), 0), 'all', 1 FROM SYSTEM_RANGE(1, 100)");
        assertThat(sums(builtIn(url))).containsExactly("all\t90");
        assertThat(sums(ours(url))).containsExactly("all\t100");
    }

    @Test
    void theBuiltInFormatLosesEveryRowToOneNaN() throws Exception {
        String url = orders(
                "DOUBLE PRECISION",
                "VALUES (1e0, 'all', 1), (2e0, 'all', 1), (CAST('NaN' AS DOUBLE PRECISION), 'all', 1)");
        assertThat(sums(builtIn(url))).isEmpty();
        assertThat(sums(ours(url))).containsExactly("all\t3");
    }

    @Test
    void theBuiltInSetUpLeavesNoPasswordBehindWithOurFormat() throws Exception {
        Job job = ours(orders("INT", "VALUES (1, 'all', 1)"));
        assertThat(job.getConfiguration())
                .noneMatch(setting -> setting.getValue().contains("hunter2"));
    }

    private Job builtIn(String url) throws IOException {
        Job job = job();
        DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", url, "ada", "hunter2");
        DataDrivenDBInputFormat.setInput(job, Order.class, "orders", null, "id", "customer", "quantity");
        job.setInputFormatClass(BuiltInWithFourMaps.class);
        return job;
    }

    private Job ours(String url) throws IOException {
        Job job = job();
        DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", url, "ada", "hunter2");
        BalancedDBInputFormat.setInput(job, Order.class, "orders", null, "id", "customer", "quantity");
        return job;
    }

    private String orders(String key, String rows) throws SQLException {
        String url = "jdbc:h2:" + directory.resolve("shop");
        try (Connection connection = DriverManager.getConnection(url, "ada", "hunter2");
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE orders (id " + key + ", customer VARCHAR, quantity INT)");
            statement.execute("INSERT INTO orders " + rows);
        }
        return url;
    }

    private Job job() throws IOException {
        Job job = Job.getInstance();
        job.getConfiguration().set("hadoop.tmp.dir", directory.resolve("tmp").toString());
        job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
        job.getConfiguration().setInt(MRJobConfig.IO_SORT_MB, 1);
        job.setMapperClass(QuantityMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        return job;
    }

    private List<String> sums(Job job) throws Exception {
        Path out = Files.createTempDirectory(directory, "job").resolve("out");
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(out.toUri()));
        assertThat(job.waitForCompletion(false)).isTrue();
        return Files.readAllLines(out.resolve("part-r-00000"));
    }
}
