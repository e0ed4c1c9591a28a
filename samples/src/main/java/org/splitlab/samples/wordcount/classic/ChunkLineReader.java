package org.splitlab.samples.wordcount.classic;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.LineReader;

/**
 * Reads the lines of one chunk of a split: a whole file, or a range of one. A range may begin and end in the middle of a
 * line. So each reader skips the line that it begins in, and reads on to finish the line that it ends in.
 */
public class ChunkLineReader extends RecordReader<WordOffset, Text> {
    private static final int BOM_BYTES = 3;

    private final Path file;
    private final long start;
    private final WordOffset place = new WordOffset();
    private final Text line = new Text();
    private LineReader lines;
    private long position;
    private long end;

    /** {@link CombineFileRecordReader} finds this by reflection, so the index must be an Integer and not an int. */
    public ChunkLineReader(CombineFileSplit split, TaskAttemptContext context, Integer index) {
        file = split.getPath(index);
        start = split.getOffset(index);
        end = start + split.getLength(index);
        place.setPath(file.toString());
    }

    @Override
    public void initialize(InputSplit wholeSplit, TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file);
        FSDataInputStream stored = file.getFileSystem(conf).open(file);
        if (codec != null) {
            // The chunk is the whole file, and its length says nothing of the text inside.
            end = Long.MAX_VALUE;
            lines = new LineReader(codec.createInputStream(stored), conf);
        } else {
            stored.seek(start);
            lines = new LineReader(stored, conf);
            position = start == 0 ? 0 : start + lines.readLine(line);
        }
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        // A line that begins just at the end is still ours, since the next reader skips it.
        int consumed = position <= end ? lines.readLine(line) : 0;
        if (consumed == 0) {
            return false;
        }
        refuseNul();
        place.setOffset(position);
        if (position == 0 && line.find("\uFEFF") == 0) {
            // A BOM would become part of the first word.
            line.set(line.copyBytes(), BOM_BYTES, line.getLength() - BOM_BYTES);
            place.setOffset(BOM_BYTES);
        }
        position += consumed;
        return true;
    }

    private void refuseNul() throws IOException {
        for (int index = 0; index < line.getLength(); index++) {
            if (line.getBytes()[index] == 0) {
                throw new IOException(file + " holds a NUL byte, so it is UTF-16 or no text at all.");
            }
        }
    }

    @Override
    public WordOffset getCurrentKey() {
        return place;
    }

    @Override
    public Text getCurrentValue() {
        return line;
    }

    @Override
    public float getProgress() {
        return position >= end ? 1 : (float) (position - start) / (end - start);
    }

    @Override
    public void close() throws IOException {
        IOUtils.closeStream(lines);
    }
}
