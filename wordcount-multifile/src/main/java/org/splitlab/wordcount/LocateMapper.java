package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.wordcount.tally.WordFinder;

/** Writes {@code (where, word)} for each whole word that is sought. */
public final class LocateMapper extends Mapper<WordOffset, Text, WordOffset, Text> {
    private final WordOffset where = new WordOffset();
    private final Text word = new Text();
    private final NotTextFiles notText = new NotTextFiles();
    private WordFinder finder;

    @Override
    protected void setup(Context context) throws IOException {
        Configuration conf = context.getConfiguration();
        finder = new WordFinder(WordSettings.sought(conf), WordSettings.tokens(conf));
    }

    @Override
    protected void map(WordOffset place, Text words, Context context) throws IOException {
        where.set(place);
        boolean isText = finder.search(words.getBytes(), words.getLength(), (bytes, start, length, index) -> {
            where.setOffset(place.offset() + index);
            word.set(bytes, start, length);
            TaskOutput.write(context, where, word);
        });
        if (!isText) {
            notText.add(place);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        notText.report(context);
    }
}
