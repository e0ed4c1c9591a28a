package org.splitlab.wordcount.tally;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.splitlab.formats.summing.CountSink;

/** Keeps the most frequent words. Among equal counts, the word that sorts first wins. */
public final class TopWords implements CountSink {
    private final int limit;
    private final Queue<Entry> worstFirst = new PriorityQueue<>();

    /** A word and how often it occurs. */
    public record Entry(String word, long count) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return count == other.count
                    ? Arrays.compareUnsigned(other.word.getBytes(UTF_8), word.getBytes(UTF_8))
                    : Long.compare(count, other.count);
        }
    }

    public TopWords(int limit) {
        this.limit = limit;
    }

    /** Words must come in byte order, so that one that only ties with the worst can be passed over undecoded. */
    @Override
    public void accept(byte[] bytes, int start, int length, long count) {
        if (worstFirst.size() < limit || (limit > 0 && count > worstFirst.element().count)) {
            add(new Entry(new String(bytes, start, length, UTF_8), count));
        }
    }

    public void add(Entry entry) {
        worstFirst.add(entry);
        if (worstFirst.size() > limit) {
            worstFirst.remove();
        }
    }

    public List<Entry> bestFirst() {
        return worstFirst.stream().sorted(Comparator.reverseOrder()).toList();
    }
}
