package org.splitlab.samples.dbimport.classic;

import java.io.IOException;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Copies the table {@code orders} to CSV with Hadoop's {@code DBInputFormat}. It needs Hadoop, H2 and Java 8. */
public class ClassicImport extends Configured implements Tool {
    /** Each connection builds a private copy of the sample from the job's jar, so this works on any node. */
    public static final String SAMPLE_URL = "jdbc:h2:mem:;INIT=RUNSCRIPT FROM 'classpath:orders.sql'";

    @Override
    public int run(String[] args) throws IOException, InterruptedException, ClassNotFoundException {
        if (args.length < 1 || args.length > 2 || args[args.length - 1].startsWith("jdbc:")) {
            System.err.println("Arguments: [generic options] [JDBC_URL] OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "import-classic");
        job.setJarByClass(ClassicImport.class);
        FileOutputFormat.setOutputPath(job, new Path(args[args.length - 1]));

        DBConfiguration.configureDB(job.getConfiguration(), "org.h2.Driver", args.length == 2 ? args[0] : SAMPLE_URL);
        // Each map runs the query again, with its own LIMIT and OFFSET. Rows that tie in ORDER BY could come in another
        // order each time, and be lost or doubled. Under all the columns, only equal rows tie.
        DBInputFormat.setInput(job, Order.class, "orders", null, Order.COLUMNS, Order.COLUMNS);
        H2InputFormat.useFor(job);

        job.setMapperClass(OrderMapper.class);
        // There is nothing to bring together, so each map writes its own file.
        job.setNumReduceTasks(0);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(NullWritable.class);
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new ClassicImport(), args));
    }
}
