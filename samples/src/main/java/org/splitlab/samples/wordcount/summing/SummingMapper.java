package org.splitlab.samples.wordcount.summing;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.formats.InMapperCombiner;
import org.splitlab.formats.files.WordOffset;

/**
 * Sums words in memory. A combiner runs only after each {@code (word, 1)} has been serialised and sorted, and that is
 * most of a word count's time.
 */
public class SummingMapper extends Mapper<WordOffset, Text, Text, LongWritable> {
    private InMapperCombiner sums;

    @Override
    protected void setup(Context context) throws IOException {
        sums = new InMapperCombiner(context);
    }

    @Override
    protected void map(WordOffset place, Text text, Context context) throws IOException {
        // To count keys of your own making, call sums.add(key, 1) where you would call context.write.
        sums.addWords(text);
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        sums.flush();
    }
}
