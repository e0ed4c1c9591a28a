package org.splitlab.wordcount;

import java.io.IOException;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.splitlab.wordcount.tally.CountBlock;
import org.splitlab.wordcount.tally.RunSink;

/**
 * Sends sorted runs through the shuffle as {@link CountBlock}s, so that Hadoop sorts and merges one record for some
 * hundreds of words. All words of a block belong to one reducer, so its first word, the key, takes it there.
 */
public final class BlockShuffle implements RunSink {
    /** A reducer holds a block from each map at once, and they should fit in this much. */
    private static final int BYTES_OF_OPEN_BLOCKS = 16 << 20;

    private static final int MIN_BLOCK_BYTES = 256;
    private static final int MAX_BLOCK_BYTES = 8192;

    private final TaskInputOutputContext<?, ?, Text, BytesWritable> context;
    private final Partitioner<Text, NullWritable> partitioner = new HashPartitioner<>();
    private final Text word = new Text();
    private final BytesWritable value = new BytesWritable();
    private final Text[] firstWords;
    private final CountBlock.Writer[] blocks;
    private final int blockBytes;

    public BlockShuffle(TaskInputOutputContext<?, ?, Text, BytesWritable> context) {
        this.context = context;
        int reducers = context.getNumReduceTasks();
        firstWords = Stream.generate(Text::new).limit(reducers).toArray(Text[]::new);
        blocks = Stream.generate(CountBlock.Writer::new).limit(reducers).toArray(CountBlock.Writer[]::new);
        int peers = Math.max(reducers, context.getConfiguration().getInt(MRJobConfig.NUM_MAPS, 1));
        blockBytes = Math.max(MIN_BLOCK_BYTES, Math.min(MAX_BLOCK_BYTES, BYTES_OF_OPEN_BLOCKS / peers));
    }

    @Override
    public void accept(byte[] bytes, int start, int length, long count) throws IOException {
        int reducer = 0;
        if (blocks.length > 1) {
            word.set(bytes, start, length);
            reducer = partitioner.getPartition(word, NullWritable.get(), blocks.length);
        }
        if (blocks[reducer].size() == 0) {
            firstWords[reducer].set(bytes, start, length);
        }
        blocks[reducer].add(bytes, start, length, count);
        if (blocks[reducer].size() >= blockBytes) {
            send(reducer);
        }
    }

    @Override
    public void endRun() throws IOException {
        for (int reducer = 0; reducer < blocks.length; reducer++) {
            if (blocks[reducer].size() > 0) {
                send(reducer);
            }
        }
    }

    private void send(int reducer) throws IOException {
        value.set(blocks[reducer].bytes(), 0, blocks[reducer].size());
        TaskOutput.write(context, firstWords[reducer], value);
        blocks[reducer].clear();
    }
}
