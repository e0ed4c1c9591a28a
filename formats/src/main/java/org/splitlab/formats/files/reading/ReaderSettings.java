package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.files.codecs.FileType;
import org.splitlab.formats.local.DirectLocalFileSystem;
import org.splitlab.formats.settings.JobSettings;

/** What all the chunks of one task share. Working it out anew would take longer than reading a small file. */
public record ReaderSettings(
        Configuration conf,
        FileSystem local,
        Codecs codecs,
        Charset encoding,
        Delimiters delimiters,
        @Nullable RecordDelimiter recordDelimiter,
        boolean exactOffsets,
        int bufferBytes,
        int maxRecordBytes,
        int readAheadBytes) {
    private static final int GIB = 1 << 30;

    public static ReaderSettings read(Configuration conf) throws IOException {
        Delimiters delimiters = conf.getEnum(FileSettings.DELIMITERS, Delimiters.LINE_ENDS);
        return new ReaderSettings(
                conf,
                DirectLocalFileSystem.forPath(new Path("file:/"), conf),
                Codecs.load(conf),
                encoding(conf),
                delimiters,
                RecordDelimiter.of(conf, delimiters),
                conf.getBoolean(FileSettings.EXACT_OFFSETS, true),
                size(conf, FileSettings.BUFFER_BYTES, 128 << 10),
                size(conf, FileSettings.MAX_RECORD_BYTES, delimiters == Delimiters.LINE_ENDS ? 64 << 20 : 16 << 20),
                size(conf, FileSettings.READ_AHEAD_BYTES, 16 << 20));
    }

    private static Charset encoding(Configuration conf) throws InputException {
        String name = conf.getTrimmed(FileSettings.ENCODING, UTF_8.name());
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    FileSettings.ENCODING + " is '" + name + "', which Java doesn't know as a charset.", e);
        }
    }

    private static int size(Configuration conf, String key, int byDefault) throws InputException {
        long value = JobSettings.wholeNumber(conf, key);
        return value == 0 ? byDefault : (int) Math.min(value, GIB);
    }

    /** The files that can be split under these settings, as far as their names tell. */
    public Predicate<Path> splittableFiles() {
        boolean textIsSplittable = isSplittable(encoding);
        return file -> textIsSplittable
                && codecs.isSplittable(file)
                && !(exactOffsets && codecs.typeOf(file.getName()) == FileType.BZIP2);
    }

    /** Whether text in this charset can be split under these settings. */
    boolean isSplittable(Charset charset) {
        if (recordDelimiter != null) {
            return charset.equals(UTF_8) && !recordDelimiter.canOverlap();
        }
        return exactOffsets ? charset.equals(UTF_8) : Encodings.isSplittable(charset);
    }

    FileSystem fileSystem(Path file) throws IOException {
        return DirectLocalFileSystem.isLocal(file) ? local : file.getFileSystem(conf);
    }
}
