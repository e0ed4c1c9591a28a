package org.splitlab.samples.index;

import org.apache.hadoop.io.WritableComparator;
import org.splitlab.formats.files.WordOffset;

/** Sorts occurrences by word, and those of one word by their {@link WordOffset}: by path, then by offset. */
public class OccurrenceComparator extends WordComparator {
    private static final WritableComparator PLACES = new WordOffset.RawComparator();

    @Override
    public int compare(Occurrence left, Occurrence right) {
        int byWord = super.compare(left, right);
        return byWord != 0 ? byWord : left.place().compareTo(right.place());
    }

    @Override
    public int compare(byte[] left, int leftStart, int leftLength, byte[] right, int rightStart, int rightLength) {
        int byWord = super.compare(left, leftStart, leftLength, right, rightStart, rightLength);
        if (byWord != 0) {
            return byWord;
        }
        int word = wordLength(left, leftStart);
        return PLACES.compare(left, leftStart + word, leftLength - word, right, rightStart + word, rightLength - word);
    }
}
