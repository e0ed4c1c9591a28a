package org.splitlab.formats.jdbc.splitting;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.db.DBInputFormat;
import org.splitlab.formats.digest.RecordDigest;
import org.splitlab.formats.jdbc.sql.Sql;

/**
 * The rows whose key lies in one range. Start and end count the rows before it and up to its end, as planning found
 * them; the condition alone decides what is read.
 */
public class RangeSplit extends DBInputFormat.DBInputSplit {
    private static final int ANY_COLUMNS = 0;

    private Sql condition;
    private Sql seek = Sql.EMPTY;
    private String orderBy;
    private int columnsHash;
    private Optional<RecordDigest> expected = Optional.empty();

    /** Every row of the source, whatever its columns are. */
    public RangeSplit() {
        this(0, 0, Sql.EMPTY, "", ANY_COLUMNS);
    }

    public RangeSplit(RangeSplit other) {
        this(other.getStart(), other.getEnd(), other.condition, other.orderBy, other.columnsHash);
        seek = other.seek;
        expected = other.expected;
    }

    RangeSplit(long start, long end, Sql condition, String orderBy, int columnsHash) {
        super(start, end);
        this.condition = condition;
        this.orderBy = orderBy;
        this.columnsHash = columnsHash;
    }

    /** The same rows, with a condition that they all meet, which helps the database to find them. */
    RangeSplit seeking(Sql implied) {
        RangeSplit helped = new RangeSplit(this);
        helped.seek = implied;
        return helped;
    }

    /** The split as plans show it, and as baselines hold it. */
    public RangeSplit withoutSeek() {
        return seeking(Sql.EMPTY);
    }

    RangeSplit expecting(RecordDigest rows) {
        RangeSplit checked = new RangeSplit(this);
        checked.expected = Optional.of(rows);
        return checked;
    }

    /** The rows that a {@link SplitCheck} found in it, if it needed one. */
    Optional<RecordDigest> expected() {
        return expected;
    }

    boolean wasPlannedFor(ResolvedSelection source) {
        return columnsHash == ANY_COLUMNS || columnsHash == source.columnsHash();
    }

    /** Empty if the split has every row. */
    public Sql condition() {
        return Sql.join(" AND ", List.of(condition, seek));
    }

    String orderBy() {
        return orderBy;
    }

    /** The planned number of rows. */
    @Override
    public long getLength() {
        return getEnd() - getStart();
    }

    /** The fraction of the planned rows that has been read. */
    public float progress(long rowsRead) {
        return Math.min(1, rowsRead / (float) Math.max(1, getEnd() - getStart()));
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        condition.write(out);
        seek.write(out);
        Text.writeString(out, orderBy);
        out.writeInt(columnsHash);
        out.writeBoolean(expected.isPresent());
        if (expected.isPresent()) {
            out.writeLong(expected.get().records());
            out.writeLong(expected.get().checksum());
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        condition = Sql.read(in);
        seek = Sql.read(in);
        orderBy = Text.readString(in);
        columnsHash = in.readInt();
        expected = in.readBoolean() ? Optional.of(new RecordDigest(in.readLong(), in.readLong())) : Optional.empty();
    }

    @Override
    public String toString() {
        return condition.isEmpty() ? "all rows" : condition.toString();
    }
}
