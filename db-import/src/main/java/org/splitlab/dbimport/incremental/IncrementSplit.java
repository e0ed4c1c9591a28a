package org.splitlab.dbimport.incremental;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.splitlab.formats.jdbc.sql.Sql;

/** The key ranges that one map reads, one after another. */
final class IncrementSplit extends InputSplit implements Writable {
    private List<RangeToRead> ranges;
    private Sql wanted;
    private Sql recent;
    private int columnsHash;

    /**
     * @param index its place among all ranges
     * @param importedRows the URI of their file; empty before the first run
     * @param trim whether to drop the rows that it no longer has, since the file is too large or that of a wider range
     */
    record RangeToRead(int index, Sql condition, String importedRows, boolean trim) {}

    IncrementSplit() {
        this(List.of(), Sql.EMPTY, Sql.EMPTY, 0);
    }

    IncrementSplit(List<RangeToRead> ranges, Sql wanted, Sql recent, int columnsHash) {
        this.ranges = ranges;
        this.wanted = wanted;
        this.recent = recent;
        this.columnsHash = columnsHash;
    }

    List<RangeToRead> ranges() {
        return ranges;
    }

    /** In a first run with a start value, the rows from there on. Otherwise empty. */
    Sql wanted() {
        return wanted;
    }

    /** The rows that are worth reading whole at once; empty for all. */
    Sql recent() {
        return recent;
    }

    int columnsHash() {
        return columnsHash;
    }

    /** The same for all, so that Hadoop numbers the maps in the order of their keys. */
    @Override
    public long getLength() {
        return 1;
    }

    @Override
    public String[] getLocations() {
        return new String[0];
    }

    @Override
    public void write(DataOutput out) throws IOException {
        wanted.write(out);
        recent.write(out);
        out.writeInt(columnsHash);
        out.writeInt(ranges.size());
        for (RangeToRead range : ranges) {
            out.writeInt(range.index());
            range.condition().write(out);
            Text.writeString(out, range.importedRows());
            out.writeBoolean(range.trim());
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        wanted = Sql.read(in);
        recent = Sql.read(in);
        columnsHash = in.readInt();
        ranges = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            ranges.add(new RangeToRead(in.readInt(), Sql.read(in), Text.readString(in), in.readBoolean()));
        }
    }
}
