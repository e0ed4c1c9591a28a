package org.splitlab.formats.files.reading;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineFileRecordReader;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.util.functional.CallableRaisingIOE;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.WordOffset;

/**
 * Reads the records of one chunk of a {@link CombineFileSplit}. Hadoop's {@link CombineFileRecordReader} steps through
 * a split's chunks, makes one of these for each from {@code (split, context, index)}, and closes it before the next.
 */
public final class WordOffsetRecordReader extends RecordReader<WordOffset, Text> {
    private static final int MIN_BUFFER_BYTES = 512;
    private static final int ROOM_TO_EXPAND = 4;

    private final FileChunk chunk;
    private final ReaderSettings settings;
    private final CallableRaisingIOE<FSDataInputStream> opener;
    private final TaskAttemptContext task;
    private final Text value = new Text();
    private InputName name;
    private WordOffset key;
    private @Nullable ChunkTexts texts;
    private @Nullable RecordScanner records;

    public WordOffsetRecordReader(CombineFileSplit split, TaskAttemptContext context, Integer index)
            throws IOException {
        if (split instanceof SharedSplit shared) {
            chunk = FileChunk.of(shared.original, index);
            settings = shared.settings;
            opener = () -> shared.files.open(index);
        } else {
            chunk = FileChunk.of(split, index);
            settings = ReaderSettings.read(context.getConfiguration());
            opener = () -> chunk.open(settings.fileSystem(chunk.path()));
        }
        task = context;
        name = InputName.of(chunk.path());
        key = new WordOffset(name.full(), chunk.offset());
    }

    /** A reader of all the split's chunks. */
    public static RecordReader<WordOffset, Text> forSplit(CombineFileSplit split, TaskAttemptContext context)
            throws IOException {
        SharedSplit shared = new SharedSplit(split, ReaderSettings.read(context.getConfiguration()));
        return new CombineFileRecordReader<>(shared, context, WordOffsetRecordReader.class) {
            @Override
            public void initialize(InputSplit original, TaskAttemptContext task)
                    throws IOException, InterruptedException {
                super.initialize(shared, task);
            }

            @Override
            public void close() throws IOException {
                try (shared.files) {
                    super.close();
                }
            }
        };
    }

    /** Hadoop passes a chunk's reader nothing else that could carry what the readers of one split share. */
    private static final class SharedSplit extends CombineFileSplit {
        final CombineFileSplit original;
        final ReaderSettings settings;
        final ReadAhead files;

        SharedSplit(CombineFileSplit split, ReaderSettings settings) throws IOException {
            super(split);
            this.original = split;
            this.settings = settings;
            this.files = new ReadAhead(split, settings);
        }
    }

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        try {
            texts = new ChunkTexts(chunk, opener.apply(), settings);
        } catch (IOException | RuntimeException e) {
            throw ReadFaults.ofStoredFile(name, e);
        }
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        try {
            while (records == null || !records.advance()) {
                ChunkTexts.Utf8Text text = Objects.requireNonNull(texts).next(task);
                if (text == null) {
                    records = null;
                    return false;
                }
                begin(text);
            }
        } catch (RecordScanner.TooLongException e) {
            throw ReadFaults.tooLong(name, e.offset, settings);
        } catch (IOException | RuntimeException e) {
            throw ReadFaults.ofText(name, e, settings);
        }
        key.setOffset(records.offset());
        value.set(records.buffer(), records.start(), records.length());
        return true;
    }

    private void begin(ChunkTexts.Utf8Text text) {
        if (!text.name().members().isEmpty()) {
            name = text.name();
            key = new WordOffset(name.full(), text.offset());
        }
        if (records == null) {
            // A full-sized buffer for each of many small files would cost more than reading them.
            long likelyBytes = chunk.length() * (text.isPacked() ? ROOM_TO_EXPAND : 1) + MIN_BUFFER_BYTES;
            records = new RecordScanner(settings, (int) Math.min(settings.bufferBytes(), likelyBytes));
        }
        records.begin(text.bytes(), text.offset());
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
        return texts == null
                ? 0
                : Math.min(1, Math.max(0, texts.storedPosition() - chunk.offset()) / (chunk.length() + 1f));
    }

    @Override
    public void close() throws IOException {
        if (texts != null) {
            texts.close();
        }
    }
}
