package org.splitlab.formats.jdbc;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;

/**
 * The rows whose key lies in one range. Start and end count the rows before it and up to its end, as planning found
 * them; the condition alone decides what is read.
 */
public class RangeSplit extends DBInputFormat.DBInputSplit {
    private Sql condition;
    private String orderBy;

    /** Every row of the source. */
    public RangeSplit() {
        this(0, 0, Sql.EMPTY, "");
    }

    protected RangeSplit(RangeSplit other) {
        this(other.getStart(), other.getEnd(), other.condition, other.orderBy);
    }

    RangeSplit(long start, long end, Sql condition, String orderBy) {
        super(start, end);
        this.condition = condition;
        this.orderBy = orderBy;
    }

    /** Empty if the split has every row. */
    public Sql condition() {
        return condition;
    }

    String orderBy() {
        return orderBy;
    }

    /** The planned number of rows. */
    @Override
    public long getLength() {
        return getEnd() - getStart();
    }

    /** The share of the planned rows that this many make. */
    public float progress(long rowsRead) {
        return Math.min(1, rowsRead / (float) Math.max(1, getEnd() - getStart()));
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        condition.write(out);
        Text.writeString(out, orderBy);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        condition = Sql.read(in);
        orderBy = Text.readString(in);
    }

    @Override
    public String toString() {
        return condition.isEmpty() ? "all rows" : condition.toString();
    }
}
