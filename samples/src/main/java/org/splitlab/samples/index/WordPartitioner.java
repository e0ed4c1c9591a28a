package org.splitlab.samples.index;

import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends all occurrences of a word to one reducer. The default partitioner would hash the place too, and scatter them. */
public class WordPartitioner extends Partitioner<Occurrence, NullWritable> {
    @Override
    public int getPartition(Occurrence occurrence, NullWritable nothing, int reducers) {
        return Math.floorMod(occurrence.word().hashCode(), reducers);
    }
}
