package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.wordcount.tally.WordTally;

/**
 * Sums words in memory, where the textbook mapper writes {@code (word, 1)} for each. What it writes are sorted batches
 * of counts, keyed by their first word.
 */
public final class WordCountMapper extends Mapper<WordOffset, Text, Text, BytesWritable> {
    private final WordOffset file = new WordOffset();
    private final NotTextFiles notText = new NotTextFiles();
    private WordTally tally;

    @Override
    protected void setup(Context context) {
        // Again, for a job whose output format was replaced.
        ShuffleCheck.verify(context);
        Configuration conf = context.getConfiguration();
        tally = new WordTally(
                WordSettings.tokens(conf),
                WordSettings.perFile(conf),
                WordSettings.budget(conf),
                new BatchShuffle(context));
    }

    @Override
    protected void map(WordOffset place, Text words, Context context) throws IOException {
        if (!place.isInFileOf(file)) {
            file.set(place);
            tally.beginFile(place.path());
        }
        if (!tally.add(words.getBytes(), words.getLength())) {
            notText.add(place);
        }
    }

    @Override
    protected void cleanup(Context context) throws IOException {
        tally.finish();
        notText.report(context);
    }
}
