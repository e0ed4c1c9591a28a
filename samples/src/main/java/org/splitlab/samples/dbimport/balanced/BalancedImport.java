package org.splitlab.samples.dbimport.balanced;

import java.io.IOException;
import java.sql.SQLException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.splitlab.formats.jdbc.BalancedDBInputFormat;
import org.splitlab.formats.jdbc.Database;
import org.splitlab.formats.jdbc.Selection;
import org.splitlab.formats.jdbc.Snapshot;
import org.splitlab.samples.dbimport.classic.Order;
import org.splitlab.samples.dbimport.classic.OrderMapper;

/**
 * The classic row class and mapper on splitlab's format. Each map reads a range of the primary key through its index,
 * where an OFFSET would read and drop all the rows before it.
 */
public class BalancedImport extends Configured implements Tool {
    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException, SQLException {
        if (args.length < 1 || args.length > 2 || args[args.length - 1].startsWith("jdbc:")) {
            System.err.println("Arguments: [generic options] [JDBC_URL] OUTPUT");
            return 2;
        }
        if (args.length == 2) {
            return copy(args[0], new Path(args[1]));
        }
        try (SampleDatabase sample = new SampleDatabase()) {
            return copy(sample.create(), new Path(args[0]));
        }
    }

    @SuppressWarnings("try") // The snapshot only needs to be open.
    private int copy(String url, Path output) throws IOException, InterruptedException, ClassNotFoundException {
        Job job = Job.getInstance(getConf(), "import-balanced");
        job.setJarByClass(BalancedImport.class);
        FileOutputFormat.setOutputPath(job, output);

        // This finds the driver, keeps a password out of job.xml, and ships an H2 file to the cluster's nodes.
        Database.configure(job, url, null, null, null);
        BalancedDBInputFormat.setInput(job, Order.class, Selection.ofTable("orders"));

        job.setMapperClass(OrderMapper.class);
        job.setNumReduceTasks(0);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        // While the snapshot is held, all maps see one state of the table.
        try (Snapshot snapshot = Snapshot.hold(job)) {
            return job.waitForCompletion(true) ? 0 : 1;
        }
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new BalancedImport(), args));
    }
}
