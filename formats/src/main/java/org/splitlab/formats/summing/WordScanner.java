package org.splitlab.formats.summing;

import java.util.Arrays;
import org.splitlab.formats.files.Delimiters;

/**
 * Finds where words begin and end, a batch at a time. It turns each 64 bytes into 64 bits that say "word" or "space",
 * and reads the edges off the bits, so that there is no branch for each byte to be mispredicted.
 */
public final class WordScanner {
    private static final int BATCH_BYTES = 2048;
    static final int MAX_WORDS_PER_BATCH = BATCH_BYTES / 2 + 1;

    /** Multiplying by this gathers the top bits of eight bytes in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private final int[] edges = new int[2 * MAX_WORDS_PER_BATCH + Long.SIZE];
    private byte[] text = new byte[0];
    private int length;
    private int position;
    private int edgeCount;

    /** Takes a copy, since the scan needs spaces after the end. */
    public void reset(byte[] bytes, int length) {
        text = Bytes.withRoom(text, length + Long.SIZE);
        System.arraycopy(bytes, 0, text, 0, length);
        Arrays.fill(text, length, length + Long.SIZE, (byte) ' ');
        this.length = length;
        position = 0;
        edgeCount = 0;
    }

    /** Scans on, unless the text is used up. A batch can be empty. */
    public boolean nextBatch() {
        if (position > length) {
            return false;
        }
        // A word that the last batch began is this one's first.
        int count = edgeCount & 1;
        edges[0] = edges[Math.max(0, edgeCount - 1)];
        int stop = Math.min(position + BATCH_BYTES, length + 1);
        for (; position < stop; position += Long.SIZE) {
            count = addEdges(position, count);
        }
        edgeCount = count;
        return true;
    }

    private int addEdges(int from, int count) {
        long spaces = 0;
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            spaces |= ((Delimiters.markWhitespace(Bytes.eightAt(text, from + shift)) * GATHER) >>> 56) << shift;
        }
        long changes = ~spaces ^ ((~spaces << 1) | (count & 1));
        int end = count + Long.bitCount(changes);
        for (int edge = count; edge < end; edge++) {
            edges[edge] = from + Long.numberOfTrailingZeros(changes);
            changes &= changes - 1;
        }
        return end;
    }

    byte[] text() {
        return text;
    }

    public int words() {
        return edgeCount / 2;
    }

    public int start(int word) {
        return edges[2 * word];
    }

    public int length(int word) {
        return edges[2 * word + 1] - edges[2 * word];
    }
}
