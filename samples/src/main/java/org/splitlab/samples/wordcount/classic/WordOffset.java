package org.splitlab.samples.wordcount.classic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;

/** Where a line begins. A map reads many files, so an offset alone would not say. */
public final class WordOffset implements WritableComparable<WordOffset> {
    // The full path, since files in two directories may have the same name.
    private String path = "";
    private long offset;

    public String path() {
        return path;
    }

    public void setPath(String path) {
        this.path = path;
    }

    /** Bytes from the start of the file's text, after any decompression. */
    public long offset() {
        return offset;
    }

    public void setOffset(long offset) {
        this.offset = offset;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        Text.writeString(out, path);
        out.writeLong(offset);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        path = Text.readString(in);
        offset = in.readLong();
    }

    @Override
    public int compareTo(WordOffset other) {
        int byPath = path.compareTo(other.path);
        return byPath != 0 ? byPath : Long.compare(offset, other.offset);
    }

    @Override
    @SuppressWarnings("PatternMatchingInstanceof") // Java 8 has none.
    public boolean equals(Object other) {
        return other instanceof WordOffset && compareTo((WordOffset) other) == 0;
    }

    /** The default partitioner picks a key's reducer by this, so it must be the same in every JVM. */
    @Override
    public int hashCode() {
        return 31 * path.hashCode() + Long.hashCode(offset);
    }

    @Override
    public String toString() {
        return path + "\t" + offset;
    }
}
