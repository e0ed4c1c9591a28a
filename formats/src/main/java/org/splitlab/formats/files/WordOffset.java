package org.splitlab.formats.files;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.local.FileNames;

/**
 * The key of each record that {@link BalancedCombineInputFormat} reads: its file's full path and its byte offset. Keys
 * sort by path, as UTF-8 bytes, and then by offset. Like all of Hadoop's keys it is mutable, and readers reuse one
 * instance, so {@linkplain #set copy} a key to keep it.
 */
public final class WordOffset implements WritableComparable<WordOffset> {
    static {
        WritableComparator.define(WordOffset.class, new RawComparator());
    }

    private final Text path = new Text();
    private long offset;

    /** For Hadoop, which makes an empty key and then calls {@link #readFields}. */
    public WordOffset() {}

    public WordOffset(String path, long offset) {
        this.path.set(path);
        this.offset = offset;
    }

    /** The file's full path, with its scheme. */
    public String path() {
        return path.toString();
    }

    /** Bytes from the start of the file's text. */
    public long offset() {
        return offset;
    }

    public void setOffset(long offset) {
        this.offset = offset;
    }

    /** Makes this key a copy of the other. */
    public void set(WordOffset other) {
        path.set(other.path);
        offset = other.offset;
    }

    /** Whether both keys are in one file. Unlike comparing {@link #path()}, it makes no strings. */
    public boolean isInFileOf(WordOffset other) {
        return path.equals(other.path);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        path.write(out);
        out.writeLong(offset);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        path.readFields(in);
        offset = in.readLong();
    }

    @Override
    public int compareTo(WordOffset other) {
        int byPath = path.compareTo(other.path);
        return byPath != 0 ? byPath : Long.compare(offset, other.offset);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WordOffset that && offset == that.offset && path.equals(that.path);
    }

    /** The same in every JVM, as partitioning requires. */
    @Override
    public int hashCode() {
        return 31 * path.hashCode() + Long.hashCode(offset);
    }

    /** The path, a tab and the offset: two columns under {@code TextOutputFormat}. */
    @Override
    public String toString() {
        return FileNames.asColumn(path()) + "\t" + offset;
    }

    /** Orders serialised keys as {@link WordOffset#compareTo} would, without reading them into objects. */
    public static final class RawComparator extends WritableComparator {
        public RawComparator() {
            super(WordOffset.class);
        }

        @Override
        public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
            int leftPath = leftStart + WritableUtils.decodeVIntSize(left[leftStart]);
            int rightPath = rightStart + WritableUtils.decodeVIntSize(right[rightStart]);
            int leftOffset = leftStart + leftLength - Long.BYTES;
            int rightOffset = rightStart + rightLength - Long.BYTES;
            int byPath = Arrays.compareUnsigned(left, leftPath, leftOffset, right, rightPath, rightOffset);
            return byPath != 0 ? byPath : Long.compare(readLong(left, leftOffset), readLong(right, rightOffset));
        }
    }
}
