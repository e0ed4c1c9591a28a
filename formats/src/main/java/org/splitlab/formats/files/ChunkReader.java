package org.splitlab.formats.files;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;

/**
 * Reads the records of one chunk of a {@link CombineFileSplit}. Hadoop's {@link CombineFileRecordReader} steps through
 * a split's chunks, makes one of these for each from {@code (split, context, index)}, and closes it before the next.
 */
public final class ChunkReader extends RecordReader<WordOffset, Text> {
    private static final int MIN_BUFFER_BYTES = 512;
    private static final int ROOM_TO_EXPAND = 4;

    private final Chunk chunk;
    private final ReaderSettings settings;
    private final WordOffset key;
    private final Text value = new Text();
    private ChunkText text;
    private RecordScanner records;

    public ChunkReader(CombineFileSplit split, TaskAttemptContext context, Integer index) throws IOException {
        chunk = new Chunk(split.getPath(index), split.getOffset(index), split.getLength(index));
        settings = ReaderSettings.of(context.getConfiguration());
        key = new WordOffset(chunk.path().toString(), chunk.offset());
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        try {
            text = ChunkText.open(chunk, settings);
        } catch (IOException | RuntimeException e) {
            throw ReadFaults.explain(chunk, e, settings);
        }
        // A full-sized buffer for each of many small files would cost more than reading them.
        long likelyBytes = chunk.length() * (text.source().cuttable() ? 1 : ROOM_TO_EXPAND) + MIN_BUFFER_BYTES;
        int bufferBytes = (int) Math.min(settings.bufferBytes(), likelyBytes);
        records = new RecordScanner(
                text.utf8(), text.offset(), settings.delimiters(), bufferBytes, settings.maxRecordBytes());
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        try {
            if (records.advance()) {
                key.setOffset(records.offset());
                value.set(records.buffer(), records.start(), records.length());
                return true;
            }
        } catch (RecordScanner.TooLongException e) {
            throw ReadFaults.tooLong(chunk, records.offset(), settings);
        } catch (IOException | RuntimeException e) {
            throw ReadFaults.explain(chunk, e, settings);
        }
        if (text.storedPosition() < chunk.end()) {
            throw ReadFaults.shrank(chunk);
        }
        return false;
    }

    @Override
    public WordOffset getCurrentKey() {
        return key;
    }

    @Override
    public Text getCurrentValue() {
        return value;
    }

    @Override
    public float getProgress() throws IOException {
        return text == null ? 0 : Math.min(1, (text.storedPosition() - chunk.offset()) / (chunk.length() + 1f));
    }

    @Override
    public void close() throws IOException {
        if (text != null) {
            text.close();
        }
    }
}
