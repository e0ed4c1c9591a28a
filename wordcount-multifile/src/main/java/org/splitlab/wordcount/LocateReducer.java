package org.splitlab.wordcount;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.splitlab.formats.files.WordOffset;
import org.splitlab.formats.local.FileNames;

/** Writes {@code path<TAB>offset<TAB>word}, with the job's separator in the place of both tabs. */
public final class LocateReducer extends Reducer<WordOffset, Text, Text, Text> {
    private final Text columns = new Text();
    private String separator;

    @Override
    protected void setup(Context context) {
        separator = WordSettings.separator(context.getConfiguration());
    }

    @Override
    protected void reduce(WordOffset place, Iterable<Text> words, Context context)
            throws IOException, InterruptedException {
        for (Text word : words) {
            columns.set(FileNames.asColumn(place.path()) + separator + place.offset());
            context.write(columns, word);
        }
    }
}
