package org.splitlab.samples.index;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.splitlab.formats.files.WordOffset;

/** The map output key: a word, and one place where it occurs. {@link OccurrenceComparator} sorts these. */
public final class Occurrence implements Writable {
    private final Text word = new Text();
    private final WordOffset place = new WordOffset();

    public Text word() {
        return word;
    }

    public WordOffset place() {
        return place;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        word.write(out);
        place.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        word.readFields(in);
        place.readFields(in);
    }
}
