package org.splitlab.formats.files.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.splitlab.formats.files.Delimiters;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.codecs.Codecs;
import org.splitlab.formats.local.DirectLocalFileSystem;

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
        int maxRecordBytes) {
    /** A chunk's reader is made from nothing but its split, context and index, so it looks here. */
    private static final ThreadLocal<@Nullable ReaderSettings> OF_THIS_TASK = new ThreadLocal<>();

    @SuppressWarnings("ReferenceEquality") // Each task has a configuration object of its own.
    static ReaderSettings of(Configuration conf) throws IOException {
        ReaderSettings settings = OF_THIS_TASK.get();
        if (settings == null || settings.conf != conf) {
            settings = read(conf);
            OF_THIS_TASK.set(settings);
        }
        return settings;
    }

    public static ReaderSettings read(Configuration conf) throws IOException {
        Delimiters delimiters = FileSettings.delimiters(conf);
        return new ReaderSettings(
                conf,
                DirectLocalFileSystem.orStock(new Path("file:/"), conf),
                Codecs.load(conf),
                FileSettings.encoding(conf),
                delimiters,
                RecordDelimiter.of(conf, delimiters),
                FileSettings.exactOffsets(conf),
                FileSettings.bufferBytes(conf),
                FileSettings.maxRecordBytes(conf));
    }

    /** Whether text in this charset can be split under these settings. */
    public boolean isSplittable(Charset charset) {
        if (recordDelimiter != null) {
            return charset.equals(UTF_8) && !recordDelimiter.canOverlap();
        }
        return exactOffsets ? charset.equals(UTF_8) : Encodings.isSplittable(charset);
    }

    FileSystem fileSystem(Path file) throws IOException {
        return DirectLocalFileSystem.isLocal(file) ? local : file.getFileSystem(conf);
    }
}
