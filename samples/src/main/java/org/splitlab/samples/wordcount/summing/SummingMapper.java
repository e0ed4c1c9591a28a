package org.splitlab.samples.wordcount.summing;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.splitlab.formats.CombiningMapper;
import org.splitlab.formats.files.WordOffset;

/**
 * Sums words in memory. A combiner runs only after each {@code (word, 1)} has been serialised and sorted, and that is
 * most of a word count's time. The base class writes the sums when the map ends, or when its memory is full.
 */
public class SummingMapper extends CombiningMapper<WordOffset, Text> {
    @Override
    protected void map(WordOffset place, Text text, Context context) throws IOException {
        // To count keys of your own making, call add(key, 1) where you would call context.write.
        addWords(text);
    }
}
