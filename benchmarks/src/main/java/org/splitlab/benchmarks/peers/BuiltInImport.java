package org.splitlab.benchmarks.peers;

import java.io.IOException;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.db.DBConfiguration;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.apache.hadoop.mapreduce.lib.db.DataDrivenDBInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** {@code BuiltInImport [-D…] offset|minmax URL TABLE KEY OUTPUT}: a map-only job on a built-in database format. */
public final class BuiltInImport {
    private BuiltInImport() {}

    public static void main(String[] commandLine) throws Exception {
        GenericOptionsParser options = new GenericOptionsParser(commandLine);
        String[] args = options.getRemainingArgs();
        String driver = DriverManager.getDriver(args[1]).getClass().getName();
        DBConfiguration.configureDB(options.getConfiguration(), driver, args[1]);
        Job job = Job.getInstance(options.getConfiguration());
        if (args[0].equals("offset")) {
            DBInputFormat.setInput(job, CsvRow.class, args[2], null, args[3], "*");
        } else {
            DataDrivenDBInputFormat.setInput(job, CsvRow.class, args[2], null, args[3], "*");
        }
        job.setMapperClass(RowMapper.class);
        job.setNumReduceTasks(0);
        FileOutputFormat.setOutputPath(job, new Path(args[4]));
        System.exit(job.waitForCompletion(false) ? 0 : 1);
    }

    /** A row as a line of CSV. */
    public static final class CsvRow implements DBWritable {
        private final StringBuilder line = new StringBuilder();
        private int columns;

        @Override
        public void readFields(ResultSet row) throws SQLException {
            if (columns == 0) {
                columns = row.getMetaData().getColumnCount();
            }
            line.setLength(0);
            for (int column = 1; column <= columns; column++) {
                String value = row.getString(column);
                line.append(column > 1 ? "," : "").append(value == null ? "" : quoted(value));
            }
        }

        private static String quoted(String value) {
            boolean plain = !value.isEmpty()
                    && value.indexOf(',') < 0
                    && value.indexOf('"') < 0
                    && value.indexOf('\n') < 0
                    && value.indexOf('\r') < 0;
            return plain ? value : '"' + value.replace("\"", "\"\"") + '"';
        }

        @Override
        public void write(PreparedStatement statement) {
            throw new UnsupportedOperationException("Rows are only read.");
        }

        @Override
        public String toString() {
            return line.toString();
        }
    }

    static final class RowMapper extends Mapper<LongWritable, CsvRow, CsvRow, NullWritable> {
        @Override
        protected void map(LongWritable number, CsvRow row, Context context) throws IOException, InterruptedException {
            context.write(row, NullWritable.get());
        }
    }
}
