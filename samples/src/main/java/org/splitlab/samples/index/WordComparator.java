package org.splitlab.samples.index;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;

/**
 * Compares occurrences by their words alone. As the grouping comparator, it gives the reducer one call for each word. It
 * reads serialised keys, so that Hadoop need not make objects to compare them.
 */
public class WordComparator implements RawComparator<Occurrence> {
    private static final WritableComparator TEXTS = new Text.Comparator();

    @Override
    public int compare(Occurrence left, Occurrence right) {
        return left.word().compareTo(right.word());
    }

    @Override
    public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
        return TEXTS.compare(
                left, leftStart, wordLength(left, leftStart), right, rightStart, wordLength(right, rightStart));
    }

    /** A serialised Text is its length, as a variable-length integer, and then its bytes. */
    static int wordLength(byte[] key, int start) {
        try {
            return WritableUtils.decodeVIntSize(key[start]) + WritableComparator.readVInt(key, start);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
