package org.splitlab.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.WordScanner;
import org.splitlab.formats.summing.WordTable;

/**
 * A mapper that sums its counts in memory, so that it writes each key once and not each time that the key occurs. In
 * {@code map}, call {@link #add} or {@link #addWords} in the place of {@code context.write}.
 *
 * <p>It writes ordinary {@code (Text, LongWritable)} records, so any partitioner and comparator work. When its memory is
 * used up it writes all that it holds, and a key may then be written again: the job still needs a reducer that sums.
 */
public abstract class CombiningMapper<K, V> extends Mapper<K, V, Text, LongWritable> {
    /** The bytes that one map may hold. By default, a quarter of the heap, shared among the maps in that JVM. */
    public static final String MEMORY_BYTES = "splitlab.combiner.memory.bytes";

    private final WordScanner scanner = new WordScanner();
    private final Text outputKey = new Text();
    private final LongWritable outputCount = new LongWritable();
    private byte[] paddedKey = new byte[0];
    private @Nullable Context task;
    private @Nullable WordTable table;

    /** Final, so that no subclass can forget the sums that are still in memory at the end. */
    @Override
    public final void run(Context context) throws IOException, InterruptedException {
        task = context;
        table = new WordTable(memoryBytes(context.getConfiguration()));
        super.run(context);
        flush();
    }

    /** Adds 1 for each word of the text. Words end at a space, tab, line end or form feed. */
    protected final void addWords(Text text) throws IOException {
        scanner.reset(text.getBytes(), text.getLength());
        while (scanner.nextBatch()) {
            table().addBatch(scanner);
            flushIfFull();
        }
    }

    /** Adds to the count of any key. The key is copied, so the caller may reuse it. */
    protected final void add(Text key, long count) throws IOException {
        int length = key.getLength();
        if (length == 0 || count < 0) {
            // The table can hold neither, so the reducer sums these.
            write(key.getBytes(), 0, length, count);
            return;
        }
        paddedKey = Bytes.withRoom(paddedKey, length);
        System.arraycopy(key.getBytes(), 0, paddedKey, 0, length);
        table().add(paddedKey, 0, length, count);
        flushIfFull();
    }

    private WordTable table() {
        return requireNonNull(table, "Counts can be added only while the mapper runs.");
    }

    private void flush() throws IOException {
        // Hadoop sorts records faster if they come in order.
        table().drain().forEachInOrder(this::write);
    }

    private void flushIfFull() throws IOException {
        if (table().isFull()) {
            flush();
        }
    }

    private void write(byte[] key, int start, int length, long count) throws IOException {
        outputKey.set(key, start, length);
        outputCount.set(count);
        try {
            requireNonNull(task).write(outputKey, outputCount);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("The map was stopped.");
        }
    }

    private static long memoryBytes(Configuration conf) throws InputException {
        long given = JobSettings.wholeNumber(conf, MEMORY_BYTES);
        int mapsInThisJvm = JobSettings.isLocalMode(conf) ? conf.getInt(LocalJobRunner.LOCAL_MAX_MAPS, 1) : 1;
        return given > 0 ? given : Runtime.getRuntime().maxMemory() / 4 / mapsInThisJvm;
    }
}
