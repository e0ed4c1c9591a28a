package org.splitlab.samples.wordcount.classic;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/**
 * Reads the lines of one chunk of a split: a whole file, or a range of one.
 *
 * <p>A range may begin and end in the middle of a line. {@link LineRecordReader} skips the line that it begins in and
 * finishes the line that it ends in, so each line is read once. It also decompresses, and drops a UTF-8 BOM.
 */
public class ChunkLineReader extends RecordReader<WordOffset, Text> {
    private final FileSplit chunk;
    private final LineRecordReader lines = new LineRecordReader();
    private final WordOffset place = new WordOffset();

    /** {@link CombineFileRecordReader} finds this by reflection, so the index must be an Integer and not an int. */
    public ChunkLineReader(CombineFileSplit split, TaskAttemptContext context, Integer index) {
        chunk = new FileSplit(split.getPath(index), split.getOffset(index), split.getLength(index), new String[0]);
        place.setPath(chunk.getPath().toString());
    }

    @Override
    public void initialize(InputSplit wholeSplit, TaskAttemptContext context) throws IOException {
        lines.initialize(chunk, context);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        if (!lines.nextKeyValue()) {
            return false;
        }
        if (holdsNul(lines.getCurrentValue())) {
            throw new IOException(chunk.getPath() + " holds a NUL byte, so it is UTF-16 or no text at all.");
        }
        place.setOffset(lines.getCurrentKey().get());
        return true;
    }

    private static boolean holdsNul(Text line) {
        for (int index = 0; index < line.getLength(); index++) {
            if (line.getBytes()[index] == 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public WordOffset getCurrentKey() {
        return place;
    }

    @Override
    public Text getCurrentValue() {
        return lines.getCurrentValue();
    }

    @Override
    public float getProgress() throws IOException {
        return lines.getProgress();
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
