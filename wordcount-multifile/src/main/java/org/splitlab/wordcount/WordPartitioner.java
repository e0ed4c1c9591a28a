package org.splitlab.wordcount;

import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends each word to the reducer that Hadoop's {@code HashPartitioner} would give it. */
public final class WordPartitioner extends Partitioner<Text, BytesWritable> {
    static int reducerOf(byte[] word, int start, int length, int reducers) {
        return reducers == 1 ? 0 : (WritableComparator.hashBytes(word, start, length) & Integer.MAX_VALUE) % reducers;
    }

    @Override
    public int getPartition(Text key, BytesWritable value, int reducers) {
        return LongWordRecord.hasKey(key)
                ? LongWordRecord.reducer(value)
                : reducerOf(key.getBytes(), 0, key.getLength(), reducers);
    }
}
