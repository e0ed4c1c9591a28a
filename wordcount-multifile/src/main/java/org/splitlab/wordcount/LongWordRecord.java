package org.splitlab.wordcount;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.splitlab.wordcount.tally.LongWords;

/**
 * How one of the {@link LongWords} crosses the shuffle. The key is its prefix, which is longer than any batch's key. The
 * value is its reducer, its count, and the rest of its bytes.
 */
final class LongWordRecord {
    private static final int HEADER_BYTES = Integer.BYTES + Long.BYTES;

    private LongWordRecord() {}

    static boolean hasKey(Text key) {
        return key.getLength() == LongWords.PREFIX_BYTES;
    }

    static BytesWritable value(int reducer, byte[] word, int start, int length, long count) {
        int rest = length - LongWords.PREFIX_BYTES;
        return new BytesWritable(ByteBuffer.allocate(HEADER_BYTES + rest)
                .putInt(reducer)
                .putLong(count)
                .put(word, start + LongWords.PREFIX_BYTES, rest)
                .array());
    }

    static int reducer(BytesWritable value) {
        return ByteBuffer.wrap(value.getBytes()).getInt();
    }

    static void addTo(LongWords words, BytesWritable value) throws IOException {
        long count = ByteBuffer.wrap(value.getBytes()).getLong(Integer.BYTES);
        words.add(value.getBytes(), HEADER_BYTES, value.getLength() - HEADER_BYTES, count);
    }
}
