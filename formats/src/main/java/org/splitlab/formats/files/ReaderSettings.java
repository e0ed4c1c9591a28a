package org.splitlab.formats.files;

import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What all the chunks of one task share. Working it out anew would take longer than reading a small file. */
record ReaderSettings(
        Configuration conf,
        FileSystem local,
        Codecs codecs,
        Charset encoding,
        Delimiters delimiters,
        int bufferBytes,
        int maxRecordBytes) {
    /** A chunk's reader is made from nothing but its split, context and index, so it looks here. */
    private static final ThreadLocal<@Nullable ReaderSettings> OF_THIS_TASK = new ThreadLocal<>();

    @SuppressWarnings("ReferenceEquality") // Each task has a configuration object of its own.
    static ReaderSettings of(Configuration conf) throws IOException {
        ReaderSettings settings = OF_THIS_TASK.get();
        if (settings == null || settings.conf != conf) {
            settings = new ReaderSettings(
                    conf,
                    DirectLocalFileSystem.orStock(new Path("file:/"), conf),
                    new Codecs(conf),
                    FileSettings.encoding(conf),
                    FileSettings.delimiters(conf),
                    FileSettings.bufferBytes(conf),
                    FileSettings.maxRecordBytes(conf));
            OF_THIS_TASK.set(settings);
        }
        return settings;
    }

    FileSystem fileSystem(Path file) throws IOException {
        return DirectLocalFileSystem.isLocal(file) ? local : file.getFileSystem(conf);
    }
}
