package org.splitlab.samples.wordcount.classic;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up a word's counts. A sum of partial sums is the same sum, so this class is the combiner too. */
public class SumReducer extends Reducer<Text, LongWritable, Text, LongWritable> {
    private final LongWritable total = new LongWritable();

    @Override
    protected void reduce(Text word, Iterable<LongWritable> counts, Context context)
            throws IOException, InterruptedException {
        long sum = 0;
        for (LongWritable count : counts) {
            sum += count.get();
        }
        total.set(sum);
        context.write(word, total);
    }
}
