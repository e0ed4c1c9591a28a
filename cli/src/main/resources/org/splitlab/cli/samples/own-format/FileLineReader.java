package org.example;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.LineReader;

/** Reads the lines of one chunk of a split: a whole file, or a range of one. */
public class FileLineReader extends RecordReader<Text, Text> {
    private final Path file;
    private final long start;
    private final Text key = new Text();
    private final Text value = new Text();
    private long end;

    /** The offset of the next line. */
    private long position;

    private LineReader lines;

    /** Hadoop finds this constructor by reflection, so the index must be an Integer and not an int. */
    public FileLineReader(CombineFileSplit split, TaskAttemptContext context, Integer index) {
        file = split.getPath(index);
        start = split.getOffset(index);
        end = start + split.getLength(index);
        position = start;
    }

    @Override
    public void initialize(InputSplit wholeSplit, TaskAttemptContext context) throws IOException {
        Configuration conf = context.getConfiguration();
        FSDataInputStream stored = file.getFileSystem(conf).open(file);
        // TODO 4: Seek to the chunk's start, and deal with a line that began in the chunk before.
        // TODO 6: If the file has a codec, read from codec.createInputStream(stored). Where does the chunk end then?
        lines = new LineReader(stored);
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        // TODO 5: If this chunk has another line, set the key and the value, and return true. lines.readLine(value)
        //  drops the line end, and returns the bytes that it consumed with it: 0 at the end of the file.
        throw new UnsupportedOperationException("TODO 5 in FileLineReader");
    }

    @Override
    public Text getCurrentKey() {
        return key;
    }

    @Override
    public Text getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() {
        return position >= end ? 1 : (float) (position - start) / (end - start);
    }

    @Override
    public void close() throws IOException {
        if (lines != null) {
            lines.close();
        }
    }
}
