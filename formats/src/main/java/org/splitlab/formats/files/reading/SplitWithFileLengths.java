package org.splitlab.formats.files.reading;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/** A split that knows how long each chunk's whole file is. An object store then opens it without a HEAD request. */
public final class SplitWithFileLengths extends CombineFileSplit {
    private long[] fileLengths = {};

    /** For Hadoop, which then calls {@link #readFields}. */
    public SplitWithFileLengths() {}

    /** Takes one length for each of the split's chunks. */
    public SplitWithFileLengths(CombineFileSplit split, long[] fileLengths) throws IOException {
        super(split.getPaths(), split.getStartOffsets(), split.getLengths(), split.getLocations());
        this.fileLengths = fileLengths;
    }

    long fileLength(int chunk) {
        return fileLengths[chunk];
    }

    @Override
    public void write(DataOutput out) throws IOException {
        super.write(out);
        for (long length : fileLengths) {
            WritableUtils.writeVLong(out, length);
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        super.readFields(in);
        fileLengths = new long[getNumPaths()];
        for (int chunk = 0; chunk < fileLengths.length; chunk++) {
            fileLengths[chunk] = WritableUtils.readVLong(in);
        }
    }
}
