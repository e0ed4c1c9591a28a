package org.splitlab.samples.wordcount.classic;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes {@code (word, 1)} for each word of a line. It ignores the key, so it works with any format that reads lines. */
public class WordMapper extends Mapper<Object, Text, Text, LongWritable> {
    private static final LongWritable ONE = new LongWritable(1);

    // context.write copies what it is given, so one object serves for every word.
    private final Text word = new Text();

    @Override
    protected void map(Object place, Text line, Context context) throws IOException, InterruptedException {
        for (Words words = new Words(line); words.next(word); ) {
            context.write(word, ONE);
        }
    }
}
