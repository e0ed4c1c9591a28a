package org.splitlab.formats.files;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** Finds a file's codec by its suffix, in either letter case. Hadoop builds a new factory for each file; this keeps one. */
public final class Codecs {
    private final CompressionCodecFactory factory;
    private final Map<String, Optional<CompressionCodec>> bySuffix = new HashMap<>();

    public Codecs(Configuration conf) {
        factory = new CompressionCodecFactory(conf);
    }

    /** The file's codec, or none for a plain file. */
    public Optional<CompressionCodec> of(Path file) {
        return bySuffix.computeIfAbsent(
                suffix(file), suffix -> Optional.ofNullable(factory.getCodec(new Path("/file" + suffix))));
    }

    /** Whether a chunk can begin in the middle of such a file. Of Hadoop's codecs only bzip2 allows it. */
    public static boolean isSplittable(CompressionCodec codec) {
        return codec instanceof BZip2Codec;
    }

    static String suffix(Path file) {
        String name = file.getName();
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot).toLowerCase(Locale.ROOT);
    }
}
