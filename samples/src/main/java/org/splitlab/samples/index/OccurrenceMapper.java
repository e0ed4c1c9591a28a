package org.splitlab.samples.index;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.samples.wordcount.classic.Words;

/** Writes each word of a line with the place where the word begins. The key holds it all, so there is no value. */
public class OccurrenceMapper extends Mapper<WordOffset, Text, Occurrence, NullWritable> {
    private final Occurrence occurrence = new Occurrence();

    @Override
    protected void map(WordOffset lineStart, Text line, Context context) throws IOException, InterruptedException {
        occurrence.place().set(lineStart);
        for (Words words = new Words(line); words.next(occurrence.word()); ) {
            occurrence.place().setOffset(lineStart.offset() + words.start());
            context.write(occurrence, NullWritable.get());
        }
    }
}
