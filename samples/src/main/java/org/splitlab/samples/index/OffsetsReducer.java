package org.splitlab.samples.index;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.splitlab.formats.files.WordOffset;

/** Writes a line for each file that holds the word. The places arrive in order, so one line is all that it holds. */
public class OffsetsReducer extends Reducer<Occurrence, NullWritable, Text, Text> {
    /** A word that occurs more often in a file gets further lines, so that no line outgrows the heap. */
    private static final int OFFSETS_PER_LINE = 1000;

    private final WordOffset firstPlace = new WordOffset();
    private final StringBuilder line = new StringBuilder();

    @Override
    protected void reduce(Occurrence occurrence, Iterable<NullWritable> values, Context context)
            throws IOException, InterruptedException {
        int offsets = 0;
        // Each step through the values also reads the next key of the group into the same object.
        for (NullWritable unused : values) {
            WordOffset place = occurrence.place();
            if (offsets > 0 && offsets < OFFSETS_PER_LINE && place.isInFileOf(firstPlace)) {
                line.append(',').append(place.offset());
                offsets++;
            } else {
                finishLine(occurrence.word(), context);
                firstPlace.set(place);
                line.append(place);
                offsets = 1;
            }
        }
        finishLine(occurrence.word(), context);
    }

    private void finishLine(Text word, Context context) throws IOException, InterruptedException {
        if (line.length() > 0) {
            context.write(word, new Text(line.toString()));
            line.setLength(0);
        }
    }
}
