package org.splitlab.mapcounts.tables;

import java.io.IOException;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.db.DBWritable;
import org.splitlab.formats.jdbc.splitting.RowHash;
import org.splitlab.mapcounts.ScratchRun;

/** A row of any table, as a hash of its values. */
public final class HashedRow implements DBWritable {
    private final LongWritable hash = new LongWritable();

    static long hash(ResultSet row) throws SQLException {
        return RowHash.of(row);
    }

    @Override
    public void readFields(ResultSet row) throws SQLException {
        hash.set(hash(row));
    }

    @Override
    public void write(PreparedStatement statement) {
        throw new UnsupportedOperationException("Rows are only read");
    }

    /** The whole of the job that database formats are compared on: one line for each row read. */
    public static final class HashMapper extends Mapper<LongWritable, HashedRow, LongWritable, NullWritable> {
        @Override
        protected void setup(Context context) {
            ScratchRun.countMap(context);
        }

        @Override
        protected void map(LongWritable position, HashedRow row, Context context)
                throws IOException, InterruptedException {
            context.write(row.hash, NullWritable.get());
        }
    }
}
