package org.splitlab.wordcount.tally;

import java.io.IOException;
import java.util.PriorityQueue;
import java.util.Queue;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.CountSink;

/**
 * Merges {@link CountBatch} records that arrive in the order of their first words. No later batch can hold a word
 * before the newest one's first, so those words are final. At most one batch of each run is open at a time.
 */
public final class BatchMerger {
    private final Queue<CountBatch.Reader> open =
            new PriorityQueue<>((left, right) -> left.compareTo(right.word, right.length));
    private final CountSink sums;
    private byte[] word = new byte[0];

    /** The sink gets each word once, in byte order, with the sum of its counts. */
    public BatchMerger(CountSink sums) {
        this.sums = sums;
    }

    /** Takes over both arrays. */
    public void add(byte[] firstWord, byte[] batch) throws IOException {
        finishBefore(firstWord);
        advance(new CountBatch.Reader(firstWord, batch));
    }

    /** Emits the words that sort before this one. No batch that is still to come may hold such a word. */
    public void finishBefore(byte[] bound) throws IOException {
        while (!open.isEmpty() && open.element().compareTo(bound, bound.length) < 0) {
            sumSmallestWord();
        }
    }

    public void finish() throws IOException {
        while (!open.isEmpty()) {
            sumSmallestWord();
        }
    }

    private void sumSmallestWord() throws IOException {
        int length = open.element().length;
        word = Bytes.withRoom(word, length);
        System.arraycopy(open.element().word, 0, word, 0, length);
        long sum = 0;
        do {
            CountBatch.Reader batch = open.remove();
            sum += batch.count;
            advance(batch);
        } while (!open.isEmpty() && open.element().compareTo(word, length) == 0);
        sums.accept(word, 0, length, sum);
    }

    private void advance(CountBatch.Reader batch) {
        if (batch.advance()) {
            open.add(batch);
        }
    }
}
