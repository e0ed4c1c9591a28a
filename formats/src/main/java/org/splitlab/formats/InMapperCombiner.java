package org.splitlab.formats;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.splitlab.formats.settings.JobSettings;
import org.splitlab.formats.summing.Bytes;
import org.splitlab.formats.summing.WordScanner;
import org.splitlab.formats.summing.WordTable;

/**
 * Sums a mapper's counts in memory, so that it writes each key once and not each time that the key occurs. Make one in
 * {@code setup}, add to it in {@code map}, and {@link #flush} it in {@code cleanup}.
 *
 * <p>It writes ordinary {@code (Text, LongWritable)} records, so any partitioner and comparator work. When its memory is
 * used up it flushes by itself, and a key may then be written again: the job still needs a reducer that sums.
 */
public final class InMapperCombiner {
    /** The bytes that one combiner may hold. By default, a quarter of the heap, shared among the maps in that JVM. */
    public static final String MEMORY_BYTES = "splitlab.combiner.memory.bytes";

    private final TaskInputOutputContext<?, ?, Text, LongWritable> context;
    private final WordTable table;
    private final WordScanner scanner = new WordScanner();
    private final Text outputKey = new Text();
    private final LongWritable outputCount = new LongWritable();
    private byte[] paddedKey = new byte[0];

    public InMapperCombiner(TaskInputOutputContext<?, ?, Text, LongWritable> context) throws InputException {
        this.context = context;
        this.table = new WordTable(memoryBytes(context.getConfiguration()));
    }

    /** Adds 1 for each word of the text. Words end at a space, tab, line end or form feed. */
    public void addWords(Text text) throws IOException {
        scanner.reset(text.getBytes(), text.getLength());
        while (scanner.nextBatch()) {
            table.addBatch(scanner);
            flushIfFull();
        }
    }

    /** Adds to the count of any key. The key is copied, so the caller may reuse it. */
    public void add(Text key, long count) throws IOException {
        int length = key.getLength();
        if (length == 0 || count < 0) {
            // The table can hold neither, so the reducer sums these.
            write(key.getBytes(), 0, length, count);
            return;
        }
        paddedKey = Bytes.withRoom(paddedKey, length);
        System.arraycopy(key.getBytes(), 0, paddedKey, 0, length);
        table.add(paddedKey, 0, length, count);
        flushIfFull();
    }

    /** Writes the sums so far, and starts again from none. */
    public void flush() throws IOException {
        // Hadoop sorts records faster if they come in order.
        table.drain().forEachInOrder(this::write);
    }

    private void flushIfFull() throws IOException {
        if (table.isFull()) {
            flush();
        }
    }

    private void write(byte[] key, int start, int length, long count) throws IOException {
        outputKey.set(key, start, length);
        outputCount.set(count);
        try {
            context.write(outputKey, outputCount);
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
