package org.splitlab.wordcount;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.splitlab.wordcount.tally.CountBatch;
import org.splitlab.wordcount.tally.LongWords;
import org.splitlab.wordcount.tally.RunSink;

/**
 * Sends sorted runs through the shuffle as {@link CountBatch} records, so that Hadoop sorts and merges one record for
 * every few hundred words. All words of a batch belong to one reducer, so its first word, the key, takes it there. A
 * long word goes alone, as a {@link LongWordRecord}.
 */
public final class BatchShuffle implements RunSink {
    /** A reducer holds a batch from each map at once, and they should fit in this much. */
    private static final int BYTES_OF_OPEN_BATCHES = 16 << 20;

    private static final int MIN_BATCH_BYTES = 256;
    private static final int MAX_BATCH_BYTES = 8192;

    private final TaskInputOutputContext<?, ?, Text, BytesWritable> context;
    private final Text prefix = new Text();
    private final BytesWritable value = new BytesWritable();
    private final Text[] firstWords;
    private final CountBatch.Writer[] batches;
    private final int batchBytes;

    public BatchShuffle(TaskInputOutputContext<?, ?, Text, BytesWritable> context) {
        this.context = context;
        int reducers = context.getNumReduceTasks();
        firstWords = Stream.generate(Text::new).limit(reducers).toArray(Text[]::new);
        batches = Stream.generate(CountBatch.Writer::new).limit(reducers).toArray(CountBatch.Writer[]::new);
        int peers = Math.max(reducers, context.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1));
        batchBytes = Math.max(MIN_BATCH_BYTES, Math.min(MAX_BATCH_BYTES, BYTES_OF_OPEN_BATCHES / peers));
    }

    @Override
    public void accept(byte[] bytes, int start, int length, long count) throws IOException {
        int reducer = WordPartitioner.reducerOf(bytes, start, length, batches.length);
        if (length >= LongWords.PREFIX_BYTES) {
            prefix.set(bytes, start, LongWords.PREFIX_BYTES);
            TaskOutput.write(context, prefix, LongWordRecord.value(reducer, bytes, start, length, count));
            return;
        }
        if (batches[reducer].size() == 0) {
            firstWords[reducer].set(bytes, start, length);
        }
        batches[reducer].add(bytes, start, length, count);
        if (length > batchBytes) {
            send(reducer);
            // Thousands of buffers that each kept the size of such a word would fill the heap.
            firstWords[reducer] = new Text();
            batches[reducer] = new CountBatch.Writer();
        } else if (batches[reducer].size() >= batchBytes) {
            send(reducer);
        }
    }

    @Override
    public void endRun() throws IOException {
        for (int reducer = 0; reducer < batches.length; reducer++) {
            if (batches[reducer].size() > 0) {
                send(reducer);
            }
        }
    }

    private void send(int reducer) throws IOException {
        value.set(batches[reducer].bytes(), 0, batches[reducer].size());
        TaskOutput.write(context, firstWords[reducer], value);
        batches[reducer].clear();
    }
}
