import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.BalancedCombineInputFormat;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.JdbcSettings;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.jobs.JobProgress;
import org.splitlab.wordcount.Destination;
import org.splitlab.wordcount.MultiFileWordCount;
import org.splitlab.wordcount.WordCountJob;
import org.splitlab.wordcount.WordCountOptions;
import org.splitlab.wordcount.WordCountResult;
import org.splitlab.wordcount.WordCounter;

/** Uses each class and method that the first release's docs show. It works in the directory that it is given. */
public class DocumentedNames {
    public static class Order implements DBWritable {
        String customer;

        @Override
        public void readFields(ResultSet row) throws SQLException {
            customer = row.getString("customer");
        }

        @Override
        public void write(PreparedStatement statement) {}

        @Override
        public String toString() {
            return customer;
        }
    }

    public static void main(String[] args) throws Exception {
        java.nio.file.Path directory = java.nio.file.Path.of(args[0]);
        Path text = new Path(Files.writeString(directory.resolve("a.txt"), "to be\nor not to be\n").toString());
        Configuration conf = new Configuration();
        conf.setInt("mapreduce.client.completion.pollinterval", 10);
        StringBuilder seen = new StringBuilder();

        Job lines = Job.getInstance(conf);
        lines.setInputFormatClass(BalancedCombineInputFormat.class);
        lines.setOutputKeyClass(WordOffset.class);
        lines.setOutputValueClass(Text.class);
        FileSettings.setMaps(lines, 2);
        FileSettings.setEncoding(lines, StandardCharsets.UTF_8);
        FileSettings.setDelimiters(lines, Delimiters.LINE_ENDS);
        FileSettings.setExactOffsets(lines, true);
        FileInputFormat.addInputPath(lines, text);
        FileOutputFormat.setOutputPath(lines, new Path(args[0], "lines"));
        var plan = new BalancedCombineInputFormat().plan(lines);
        seen.append(plan.splits().size() + " " + plan.splits().get(0).split().getNumPaths() + "\n");
        lines.waitForCompletion(false);
        seen.append(Files.readString(directory.resolve("lines/part-r-00000")).replace(args[0], ""));
        try {
            FileInputFormat.setInputPaths(lines, new Path(args[0], "missing"));
            new BalancedCombineInputFormat().getSplits(lines);
        } catch (InputException e) {
            seen.append(e.getMessage().contains("missing") + "\n");
        }

        WordCountOptions options = WordCountOptions.of(List.of(text));
        WordCountResult result = MultiFileWordCount.count(
                conf, options, new Destination(new Path(args[0], "counts"), false), JobProgress.UNHEARD);
        seen.append(result.words() + " " + result.distinctWords() + " " + result.top() + " " + result.run().maps() + "\n");
        String[] arguments = {"--tokens", "words", "--maps", "2", "--overwrite", text.toString(), args[0] + "/counts"};
        seen.append(ToolRunner.run(conf, new MultiFileWordCount(), arguments) + "\n");
        Job count = WordCountJob.prepare(conf, options);
        FileOutputFormat.setOutputPath(count, new Path(args[0], "prepared"));
        count.waitForCompletion(false);
        seen.append(count.getCounters().findCounter(WordCounter.WORDS).getValue() + "\n");

        String url = "jdbc:h2:" + directory.resolve("shop");
        try (Connection shop = DriverManager.getConnection(url, "ada", "secret")) {
            shop.createStatement()
                    .execute("CREATE TABLE orders (id INT PRIMARY KEY, customer VARCHAR) AS VALUES (1, 'A'), (2, 'B')");
        }
        Job rows = Job.getInstance(conf);
        Database.configure(rows, url, null, "ada", "secret");
        BalancedDBInputFormat.setInput(rows, Order.class, Selection.ofTable("orders"));
        rows.getConfiguration().setInt(JdbcSettings.MAPS, 1);
        rows.setNumReduceTasks(0);
        FileOutputFormat.setOutputPath(rows, new Path(args[0], "rows"));
        try (Snapshot snapshot = Snapshot.hold(rows)) {
            rows.waitForCompletion(false);
        }
        seen.append(Files.readString(directory.resolve("rows/part-m-00000")));
        Job renamed = Job.getInstance(conf);
        DBConfiguration.configureDB(renamed.getConfiguration(), "org.h2.Driver", url, "ada", "secret");
        BalancedDBInputFormat.setInput(renamed, Order.class, "orders", null, "id", "id", "customer");
        seen.append(new BalancedDBInputFormat<Order>().getSplits(renamed).size() + "\n");

        Files.writeString(directory.resolve("seen.txt"), seen);
    }
}
